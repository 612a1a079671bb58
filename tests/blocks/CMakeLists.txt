# Photos of coloured blocks and a scan worker that finds them, for testing the library without the networks.
add_library(test_blocks STATIC blocks.cpp)
target_link_libraries(test_blocks PUBLIC Likeness::scan)
likeness_expose(test_blocks ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_blocks PRIVATE BLOCK_WORKER="$<TARGET_FILE:block_worker>")

add_executable(block_worker block_worker.cpp)
target_link_libraries(block_worker PRIVATE test_blocks)
