likeness_library(teaching PUBLIC Likeness::io)
