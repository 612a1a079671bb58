find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nanoflann REQUIRED)

likeness_library(search
  PUBLIC Threads::Threads
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:nanoflann::nanoflann>
)
target_compile_features(likeness_search PUBLIC cxx_std_20)
# Without errno a square root is one vector instruction. The ABI note is about vectors passed between
# functions that are always inlined.
target_compile_options(likeness_search PRIVATE -fno-math-errno -ffp-contract=fast -Wno-psabi)
