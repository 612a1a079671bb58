likeness_library(questions PUBLIC Likeness::timeline PRIVATE Likeness::crowd)
