find_package(Eigen3 REQUIRED NO_MODULE)
likeness_library(resemblance PUBLIC Likeness::people_values PRIVATE Likeness::search Eigen3::Eigen)
