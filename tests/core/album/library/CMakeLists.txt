# The library is tested through the album, as its users meet it.
likeness_test(album LINK Likeness::album test_blocks)
add_dependencies(test_album block_worker likeness)
