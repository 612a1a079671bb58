likeness_library(people_values PUBLIC Likeness::dates)
