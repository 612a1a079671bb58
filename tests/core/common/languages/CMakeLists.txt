likeness_test(languages LINK Likeness::languages Likeness::dates)
target_compile_definitions(test_languages PRIVATE LIKENESS_CORE_DIR="${PROJECT_SOURCE_DIR}/core")
likeness_translations(test_languages samples language_test.cpp sample.js)
qt_add_resources(test_languages sample_script PREFIX / FILES sample.js)
