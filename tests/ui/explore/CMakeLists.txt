likeness_test(explore LINK Likeness::ui_explore Qt6::Svg HEADERS <QtWidgets>)
