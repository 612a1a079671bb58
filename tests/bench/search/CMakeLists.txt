find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nanoflann REQUIRED)

likeness_benchmark(search_plane SOURCES plane.cpp LINK Likeness::search nanoflann::nanoflann)
likeness_benchmark(search_methods SOURCES methods.cpp LINK Likeness::search Likeness::tables)
likeness_benchmark(search_fashion SOURCES fashion.cpp LINK Likeness::search Eigen3::Eigen)

# CGAL's ball is header-only; its CMake package would change the compiler's flags.
find_path(CGAL_HEADERS CGAL/Min_sphere_of_spheres_d.h)
if(CGAL_HEADERS)
  likeness_benchmark(search_ball SOURCES ball.cpp LINK Likeness::search)
  target_include_directories(bench_search_ball SYSTEM PRIVATE ${CGAL_HEADERS})
  target_compile_definitions(bench_search_ball PRIVATE CGAL_DISABLE_GMP)
endif()
