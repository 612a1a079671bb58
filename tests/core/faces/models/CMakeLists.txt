find_package(BZip2 REQUIRED)
likeness_test(models LINK Likeness::models Qt6::Network BZip2::BZip2)
add_dependencies(test_models likeness)
