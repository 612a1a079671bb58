likeness_library(people)
