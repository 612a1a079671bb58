find_package(Eigen3 REQUIRED NO_MODULE)

likeness_library(people PRIVATE Likeness::crowd Likeness::search Eigen3::Eigen)
