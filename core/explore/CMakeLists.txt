likeness_library(explore MOC PUBLIC Qt6::Gui Likeness::roads Likeness::search Likeness::tables HEADERS <QtGui>)
