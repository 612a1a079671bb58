likeness_library(languages PUBLIC Qt6::Core)
qt_add_resources(likeness_languages language_prelude PREFIX /languages FILES prelude.js)
likeness_translations(languages languages language.cpp)
