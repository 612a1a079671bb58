find_package(BZip2 REQUIRED)
likeness_library(models PUBLIC Likeness::io PRIVATE Likeness::resnet Qt6::Network BZip2::BZip2)
