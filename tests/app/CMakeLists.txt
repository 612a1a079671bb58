likeness_test(app LINK Likeness::album)
add_dependencies(test_app likeness)
