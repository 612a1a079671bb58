likeness_test(ui_people LINK Likeness::ui_people Likeness::demo HEADERS <QtWidgets>)
add_dependencies(test_ui_people likeness)
