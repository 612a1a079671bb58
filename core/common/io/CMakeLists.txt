likeness_library(io PUBLIC Qt6::Core)
