cmake_minimum_required(VERSION 3.22)
project(deltadag VERSION 0.1.0 LANGUAGES CXX)

option(DELTADAG_CLI "Build the deltadag command" ON)
option(DELTADAG_TESTS "Build the tests" OFF)
option(DELTADAG_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -fno-math-errno $<$<BOOL:${DELTADAG_WERROR}>:-Werror>)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/deltadag/*.cpp)
add_library(deltadag_core STATIC ${core_sources})
add_library(deltadag::core ALIAS deltadag_core)
target_include_directories(deltadag_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(deltadag_core
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE Eigen3::Eigen hwy::hwy Boost::boost nlohmann_json::nlohmann_json)

file(GLOB store_sources CONFIGURE_DEPENDS src/store/*.cpp)
add_library(deltadag_store STATIC ${store_sources})
add_library(deltadag::store ALIAS deltadag_store)
target_link_libraries(deltadag_store PUBLIC deltadag::core)

if(DELTADAG_CLI)
  add_subdirectory(cli)
endif()
if(DELTADAG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
