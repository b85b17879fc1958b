include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A folder of its own, so that store/ does not land among the system's headers.
set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/deltadag)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/deltadag)

set_target_properties(deltadag_core PROPERTIES EXPORT_NAME core)
set_target_properties(deltadag_store PROPERTIES EXPORT_NAME store)
install(TARGETS deltadag_core deltadag_store EXPORT deltadag-targets INCLUDES DESTINATION ${header_dir})
install(DIRECTORY src/deltadag src/store DESTINATION ${header_dir} FILES_MATCHING PATTERN "*.hpp")
install(EXPORT deltadag-targets NAMESPACE deltadag:: DESTINATION ${package_dir})

set(version_file ${PROJECT_BINARY_DIR}/deltadag-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(FILES cmake/deltadag-config.cmake ${version_file} DESTINATION ${package_dir})

if(DELTADAG_CLI)
  install(TARGETS deltadag)
endif()
