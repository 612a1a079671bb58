likeness_test(ui_lecture LINK Likeness::ui_lecture Likeness::ui_learn Likeness::ui_explore Qt6::Network HEADERS <QtWidgets>)
set(browser ${PROJECT_SOURCE_DIR}/tests/core/guests)
target_sources(test_ui_lecture PRIVATE ${browser}/browser.cpp)
likeness_expose(test_ui_lecture ${browser})
