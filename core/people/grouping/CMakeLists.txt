likeness_library(grouping PUBLIC Likeness::evidence)
