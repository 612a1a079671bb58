likeness_test(gedcom LINK Likeness::exports Likeness::gedcom test_blocks)
likeness_expose(test_gedcom ${PROJECT_SOURCE_DIR}/tests/core/album/library)
add_dependencies(test_gedcom block_worker)
