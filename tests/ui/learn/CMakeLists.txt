likeness_test(ui_learn LINK Likeness::ui_learn HEADERS <QtWidgets>)
