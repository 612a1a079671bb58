likeness_library(ui_common MOC PUBLIC Qt6::Widgets Qt6::Concurrent Likeness::io PRIVATE Qt6::DBus Qt6::Svg HEADERS <QtWidgets>)
