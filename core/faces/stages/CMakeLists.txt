# Modules are found one by one: Debian ships OpenCV's CMake files only with all of it, Qt 5 included.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
add_library(OpenCV::modules INTERFACE IMPORTED GLOBAL)
target_include_directories(OpenCV::modules INTERFACE ${OPENCV_INCLUDE_DIR})
set(moved_modules objdetect)
if(OPENCV_INCLUDE_DIR MATCHES "opencv5/?$")
  set(moved_modules xobjdetect geometry)
endif()
foreach(module core imgproc dnn ${moved_modules})
  find_library(OPENCV_${module}_LIBRARY opencv_${module} REQUIRED)
  target_link_libraries(OpenCV::modules INTERFACE ${OPENCV_${module}_LIBRARY})
endforeach()
find_file(LIKENESS_HAAR_CASCADE haarcascade_frontalface_alt2.xml
  PATH_SUFFIXES share/opencv5/haarcascades share/opencv4/haarcascades share/opencv/haarcascades REQUIRED)
find_package(dlib REQUIRED)

likeness_library(faces PUBLIC OpenCV::modules Likeness::resnet PRIVATE dlib::dlib)
target_compile_definitions(likeness_faces PRIVATE LIKENESS_HAAR_CASCADE="${LIKENESS_HAAR_CASCADE}")
