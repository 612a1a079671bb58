find_package(dlib REQUIRED)
likeness_benchmark(faces SOURCES stages.cpp dlib_network.cpp
  LINK Likeness::analysis Likeness::faces Likeness::models Likeness::photos dlib::dlib)
likeness_benchmark(face_search SOURCES recall.cpp ../../core/faces/analysis/scenes.cpp
  LINK Likeness::analysis Likeness::photos)
likeness_benchmark(ages SOURCES ages.cpp LINK Likeness::analysis)
likeness_benchmark(prints SOURCES prints.cpp ../../core/faces/analysis/pages.cpp LINK Likeness::analysis)
# dlib's templates take a minute to compile, so they stay out of the file that is linted and edited.
set_source_files_properties(dlib_network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
