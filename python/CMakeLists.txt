find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
deltadag_require(Python)
find_package(nanobind CONFIG REQUIRED)

# Without -Os, the conversions run at the core's speed.
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE module.cpp from_python.cpp to_python.cpp)
target_link_libraries(_core PRIVATE deltadag_front)
deltadag_unite_by_folder(_core)

install(TARGETS _core DESTINATION deltadag)
if(DELTADAG_CLI)
  install(TARGETS deltadag DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
