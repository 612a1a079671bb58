find_package(Eigen3 REQUIRED NO_MODULE)
likeness_library(timeline PUBLIC Likeness::grouping PRIVATE Eigen3::Eigen)
