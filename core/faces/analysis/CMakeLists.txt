likeness_library(analysis PUBLIC Likeness::io PRIVATE Likeness::faces Likeness::models Likeness::photos)
