cmake_minimum_required(VERSION 3.25)
project(Marey VERSION 0.1.0 LANGUAGES C CXX)

option(MAREY_WERROR "Treat compiler warnings as errors" OFF)
option(MAREY_TESTS "Build the tests and benchmarks" ON)
option(MAREY_FUZZER "Build the fuzzer too; it needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)

find_program(MAREY_CCACHE ccache)
if(MAREY_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this sloppiness, ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${MAREY_CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Charts Multimedia Svg LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(PNG REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(OpenEXR 3 REQUIRED)
find_package(TinyGLTF REQUIRED)
# Debian 12's package spells the target otherwise than later ones.
if(NOT TARGET tinygltf::tinygltf)
  add_library(tinygltf::tinygltf ALIAS TinyGLTF::TinyGLTF)
endif()

# Debian 12's Recast has no CMake package.
find_path(MAREY_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(MAREY_RECAST Recast REQUIRED)
find_library(MAREY_DETOUR Detour REQUIRED)
add_library(marey_recast INTERFACE)
target_include_directories(marey_recast SYSTEM INTERFACE ${MAREY_RECAST_HEADERS})
target_link_libraries(marey_recast INTERFACE ${MAREY_RECAST} ${MAREY_DETOUR})

add_library(marey_options INTERFACE)
target_include_directories(marey_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(marey_options INTERFACE -Wall -Wextra -Wconversion -Wno-sign-conversion $<$<BOOL:${MAREY_WERROR}>:-Werror>)
target_compile_definitions(marey_options INTERFACE QT_NO_KEYWORDS MAREY_VERSION="${PROJECT_VERSION}")

# Adds every source of each folder to a target. A folder compiles as one unit, because parsing Qt and
# Eigen costs more than our own code; so file-local names must differ within a folder.
function(marey_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(MAREY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
