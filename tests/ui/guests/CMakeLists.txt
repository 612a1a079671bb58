likeness_test(ui_guests LINK Likeness::ui_people Likeness::ui_learn Likeness::guests Likeness::letter HEADERS <QtWidgets>)
likeness_expose(test_ui_guests ${PROJECT_SOURCE_DIR}/tests/core/guests)
add_dependencies(test_ui_guests likeness)
