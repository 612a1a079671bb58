likeness_library(tables PUBLIC Likeness::io Likeness::search HEADERS <QtCore>)
