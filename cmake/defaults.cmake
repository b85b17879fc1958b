# Loaded with `cmake -C` by make, pip and R, so that all three compile the core alike and can share a cache.
set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one file")
set(CMAKE_CXX_VISIBILITY_PRESET hidden CACHE STRING "Lets calls be inlined in position-independent code")
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON CACHE BOOL "As nanobind compiles")

find_program(DELTADAG_CCACHE ccache)
if(DELTADAG_CCACHE)
  get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${root} ${DELTADAG_CCACHE}
      CACHE STRING "With paths relative to the sources, which pip and R copy elsewhere")
endif()
