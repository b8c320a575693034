find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

set(MAREY_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "The folder with real motion capture and characters")
set(CMAKE_AUTOMOC OFF)

add_library(marey_test_options INTERFACE)
target_link_libraries(marey_test_options INTERFACE marey_ui Qt6::Test Qt6::Charts)
target_compile_definitions(marey_test_options INTERFACE
  MAREY_SHARED_DIR="${MAREY_SHARED_DIR}" MAREY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MAREY_PROGRAM="$<TARGET_FILE:marey>"
  MAREY_BUILD_DIR="${PROJECT_BINARY_DIR}")

add_executable(marey_tests)
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES folders)
marey_add_folders(marey_tests ${folders})
target_link_libraries(marey_tests PRIVATE marey_test_options GTest::gtest)
# Test bodies are long and run once, so optimising them would cost more time than it saves.
target_compile_options(marey_tests PRIVATE -Og)
target_precompile_headers(marey_tests PRIVATE <Eigen/Geometry> <QApplication> <QJsonObject> <QTest> <gtest/gtest.h>)
add_dependencies(marey_tests marey)
# Windows take the keyboard focus from each other, so their tests run one at a time.
gtest_discover_tests(marey_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-*Window*" PROPERTIES TIMEOUT 600)
gtest_discover_tests(marey_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "*Window*" PROPERTIES TIMEOUT 2400 RESOURCE_LOCK display)

add_executable(marey_benchmarks)
marey_add_folders(marey_benchmarks benchmarks)
target_sources(marey_benchmarks PRIVATE support/crowds.cpp support/routes.cpp)
find_library(MAREY_DETOUR_CROWD DetourCrowd REQUIRED)
target_link_libraries(marey_benchmarks PRIVATE marey_test_options benchmark::benchmark assimp::assimp ${MAREY_DETOUR_CROWD})
add_dependencies(marey_benchmarks marey)

# Always compiled, so that it is checked like the rest; linked only where libFuzzer is.
add_library(marey_fuzz_target OBJECT)
marey_add_folders(marey_fuzz_target fuzz)
target_link_libraries(marey_fuzz_target PUBLIC marey_core)
target_compile_definitions(marey_fuzz_target PUBLIC MAREY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_library(marey_sanitizer_support OBJECT sanitizers/kept_libraries.cpp)
if(MAREY_FUZZER)
  target_link_libraries(marey PRIVATE marey_sanitizer_support)
  target_link_libraries(marey_tests PRIVATE marey_sanitizer_support)
  add_executable(marey_fuzzer support/readers.cpp)
  target_link_libraries(marey_fuzzer PRIVATE marey_fuzz_target)
  target_link_options(marey_fuzzer PRIVATE -fsanitize=fuzzer)
  # Coverage steers the fuzzer. Only the readers report it, which keeps the rest of this build usable.
  get_target_property(readers marey_core SOURCES)
  list(FILTER readers INCLUDE REGEX "/core/io/.*cpp$")
  foreach(reader IN LISTS readers)
    get_source_file_property(group ${reader} TARGET_DIRECTORY marey_core UNITY_GROUP)
    set_source_files_properties(${PROJECT_BINARY_DIR}/core/CMakeFiles/marey_core.dir/Unity/unity_${group}_cxx.cxx
      TARGET_DIRECTORY marey_core PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endforeach()
endif()
