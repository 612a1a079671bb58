find_package(BZip2 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
likeness_library(models PUBLIC Likeness::io PRIVATE Likeness::resnet Qt6::Network BZip2::BZip2 OpenSSL::Crypto)
