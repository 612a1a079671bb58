likeness_library(test_support PUBLIC Qt6::Test Qt6::Widgets PRIVATE Likeness::io)
target_compile_definitions(likeness_test_support PRIVATE
  LIKENESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIKENESS_PROGRAM="$<TARGET_FILE:likeness>")
