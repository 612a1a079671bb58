# Installs the engines into a scratch prefix, then builds and runs the documented example against it.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME package_install
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component engines --prefix ${prefix})
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
add_test(NAME package_example
  COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${PROJECT_SOURCE_DIR}/docs/examples/engines ${CMAKE_CURRENT_BINARY_DIR}/example
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}"
    --test-command example)
set_tests_properties(package_install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(package_example PROPERTIES FIXTURES_REQUIRED installed
  PASS_REGULAR_EXPRESSION "greatest item: 99\nmeeting point: 1\n")
