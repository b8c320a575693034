add_library(marey_core STATIC)
marey_add_folders(marey_core
  base params sound math keys skeleton camera mesh cleanup figure route route/walk animation
  swarm/kernels swarm/flight swarm/navigation swarm/behaviour swarm/solver swarm/body
  scene scene/kinds evaluate edit edit/character edit/route view library
  io/text io/project io/mocap io/camera io/model io/gltf io/fbx io/shot io/shot/gltf io/shot/fbx io/shot/usd io/editorial io document)
# Debian's Draco exports another version of TinyGLTF's functions, so it must come after TinyGLTF.
target_link_libraries(marey_core PUBLIC marey_options Qt6::Core Qt6::Gui Eigen3::Eigen TBB::tbb marey_recast PRIVATE hwy::hwy meshoptimizer::meshoptimizer assimp::assimp tinygltf::tinygltf draco::draco)
target_precompile_headers(marey_core PRIVATE
  <Eigen/Geometry> <QCoreApplication> <map> <optional> <span> <variant>)
# Highway includes this file once for each instruction set, so it must be a unit by itself.
set_source_files_properties(swarm/kernels/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
if(MAREY_FUZZER)
  # With UBSan's checks in every inlined lane operation, it takes over ten minutes to compile. ASan still watches it.
  set_source_files_properties(swarm/kernels/kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)
endif()
# No code reads errno or traps after arithmetic. Without these, square roots branch and comparisons stay scalar.
target_compile_options(marey_core PRIVATE -fno-math-errno -fno-trapping-math)
# A fused multiply-add rounds otherwise, and a flight would then depend on whether the processor has one.
target_compile_options(marey_core PRIVATE -ffp-contract=off)
