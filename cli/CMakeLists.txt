add_library(deltadag_file_formats INTERFACE)
target_link_libraries(deltadag_file_formats
  INTERFACE ZLIB::ZLIB EXPAT::EXPAT Iconv::Iconv FastFloat::fast_float PkgConfig::libmagic
            PkgConfig::libutf8proc PkgConfig::libzip)

file(GLOB read_sources CONFIGURE_DEPENDS read/*.cpp)
add_library(deltadag_read STATIC ${read_sources})
target_include_directories(deltadag_read PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(deltadag_read PUBLIC deltadag::store PRIVATE deltadag_file_formats)
deltadag_unite_by_folder(deltadag_read)

file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp shard/*.cpp)
add_executable(deltadag ${cli_sources})
target_link_libraries(deltadag PRIVATE deltadag_read CLI11::CLI11 nlohmann_json::nlohmann_json)
set_target_properties(deltadag PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
deltadag_unite_by_folder(deltadag)

# These take little time to run, and long to optimise.
set_source_files_properties(command.cpp shard/packing.cpp PROPERTIES COMPILE_OPTIONS -O1)

# For the scripts in bench/.
foreach(program core_time order_search)
  add_executable(${program} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/${program}.cpp)
  target_link_libraries(${program} PRIVATE deltadag_read)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
