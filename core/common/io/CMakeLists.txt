find_package(OpenSSL REQUIRED COMPONENTS Crypto)
likeness_library(io PUBLIC Qt6::Core PRIVATE OpenSSL::Crypto)
