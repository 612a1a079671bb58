likeness_test(ui_people LINK Likeness::ui_people Likeness::drawings HEADERS <QtWidgets>)
add_dependencies(test_ui_people likeness)
