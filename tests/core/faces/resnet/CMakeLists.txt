find_package(dlib REQUIRED)
likeness_test(resnet LINK Likeness::resnet dlib::dlib)
# dlib's templates are slow to compile, so they stay out of the file that is linted and edited.
set_source_files_properties(dlib_twin.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
