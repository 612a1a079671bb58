likeness_library(search_lessons PUBLIC Likeness::explore Likeness::teaching HEADERS <QtGui>)
