likeness_library(crowd)
