likeness_library(analysis PUBLIC Likeness::io Likeness::photos PRIVATE Likeness::faces Likeness::models)
