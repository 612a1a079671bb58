#pragma once

#include <opencv2/core/version.hpp>

// OpenCV 5 moved cascades and HOG to a module of their own.
#if CV_VERSION_MAJOR >= 5
#include <opencv2/xobjdetect.hpp>
#else
#include <opencv2/objdetect.hpp>
#endif
