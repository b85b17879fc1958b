add_custom_target(test_programs)

# One program a folder, so that a part can be built and run alone.
function(deltadag_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  target_include_directories(test_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(test_${folder} PRIVATE DELTADAG_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_options(test_${folder} PRIVATE -O1)
  target_link_libraries(test_${folder} PRIVATE deltadag::core Eigen3::Eigen hwy::hwy
    nlohmann_json::nlohmann_json GTest::gtest_main GTest::gmock rapidcheck ${ARGN})
  deltadag_unite_by_folder(test_${folder})
  add_dependencies(test_programs test_${folder})
  add_test(NAME ${folder} COMMAND test_${folder})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

foreach(folder base data graph prepare score search posterior published simulate report fit)
  deltadag_test(${folder})
endforeach()
deltadag_test(store deltadag::store)
if(DELTADAG_CLI)
  deltadag_test(read deltadag_read)
endif()

if(DELTADAG_INSTALL)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
  add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
  add_test(NAME consumer COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                    -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
    --test-command consumer)
  set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(consumer PROPERTIES FIXTURES_REQUIRED installed)
endif()
