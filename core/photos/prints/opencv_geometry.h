#pragma once

#include <opencv2/imgproc.hpp>

// OpenCV 5 moved hulls, contours' measures and line fitting to a module of their own.
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif
