find_package(dlib REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
likeness_library(resnet PRIVATE dlib::dlib)
target_include_directories(likeness_resnet SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
# The kernels count on unrolling and fused multiply-adds, and are too slow to test without them.
target_compile_options(likeness_resnet PRIVATE -O3 -ffp-contract=fast)
# dlib's headers are slow to compile, so they stay out of the unity source.
set_source_files_properties(weights_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
