likeness_library(people PUBLIC Likeness::people_values PRIVATE Likeness::questions)
