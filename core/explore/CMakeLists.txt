likeness_library(explore MOC PUBLIC Qt6::Gui Likeness::search Likeness::tables HEADERS <QtGui>)
