# Compiles the reading code again, under the sanitizers, and leaves out the engine.
set(core ${PROJECT_SOURCE_DIR}/src/deltadag)
set(store ${PROJECT_SOURCE_DIR}/src/store)
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/read/*.cpp ${core}/input/*.cpp ${core}/data/*.cpp)
add_executable(fuzz_readers fuzz_readers.cpp ${sources} ${core}/base/workers.cpp ${core}/graph/digraph.cpp
  ${core}/graph/network.cpp ${core}/graph/network_table.cpp ${store}/csv.cpp ${store}/cursor.cpp ${store}/memory.cpp)

set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz_readers PRIVATE ${sanitize} -O1 -gline-tables-only)
target_compile_definitions(fuzz_readers PRIVATE _GLIBCXX_ASSERTIONS)
target_include_directories(fuzz_readers PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/cli)
target_link_options(fuzz_readers PRIVATE ${sanitize})
target_link_libraries(fuzz_readers PRIVATE deltadag_file_formats fmt::fmt Threads::Threads)
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD ON)
deltadag_unite_by_folder(fuzz_readers)

set(DELTADAG_FUZZ_SECONDS 5 CACHE STRING "How long the target `fuzz` runs")
add_custom_target(fuzz USES_TERMINAL
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND fuzz_readers -max_total_time=${DELTADAG_FUZZ_SECONDS} -timeout=10 -max_len=4096 -len_control=0
          -verbosity=0 -print_funcs=0
          -print_final_stats=1 -dict=${CMAKE_CURRENT_SOURCE_DIR}/tables.dict corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
