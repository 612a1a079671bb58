likeness_library(gedcom PUBLIC Qt6::Core Likeness::io Likeness::people_values HEADERS <QtCore>)
