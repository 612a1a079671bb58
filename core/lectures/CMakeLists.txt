likeness_library(lectures PUBLIC Likeness::teaching PRIVATE Likeness::explore Likeness::lessons)
