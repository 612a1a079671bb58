find_package(Qt6 REQUIRED COMPONENTS Test)

# One test program for the current folder: `test_NAME [CLASS [Qt Test arguments]]`.
function(likeness_test name)
  cmake_parse_arguments(ARG "" "" "LINK;HEADERS" ${ARGN})
  add_executable(test_${name})
  likeness_sources(test_${name} HEADERS <QTest> ${ARG_HEADERS})
  target_link_libraries(test_${name} PRIVATE Likeness::test_support ${ARG_LINK})
  target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

# A benchmark with its own main(). It is built on request: `cmake --build build --target bench_NAME`.
function(likeness_benchmark name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${ARG_SOURCES})
  likeness_expose(bench_${name} ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(bench_${name} PRIVATE ${ARG_LINK})
endfunction()

likeness_add_folders(*/CMakeLists.txt core/*/CMakeLists.txt core/*/*/CMakeLists.txt ui/*/CMakeLists.txt bench/*/CMakeLists.txt)
