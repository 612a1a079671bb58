likeness_library(evidence PUBLIC Likeness::resemblance)
