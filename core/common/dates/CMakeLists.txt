likeness_library(dates PRIVATE Qt6::Core)
likeness_translations(dates dates in_words.cpp)
