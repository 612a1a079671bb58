likeness_library(dates)
