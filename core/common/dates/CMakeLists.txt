likeness_library(dates PRIVATE Qt6::Core)
