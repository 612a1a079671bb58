cmake_minimum_required(VERSION 3.22)
project(Likeness VERSION 3.0.0 LANGUAGES C CXX
  DESCRIPTION "Group a photo folder by person with a few pairwise questions")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)  # moc need not wait for the libraries that a target links
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local)
add_compile_definitions(QT_NO_KEYWORDS)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(CTest)
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Gui Network Sql Svg Widgets)

# Lets a target, and those that link it, include one folder's headers. No target has the whole tree on its
# include path, so including a folder that is not linked fails to compile.
function(likeness_expose target folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${folder} ${root}/${path} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# Adds the sources below the current folder to a target. A unity build parses Qt once a target anyway;
# any other build gets the HEADERS precompiled.
function(likeness_sources target)
  cmake_parse_arguments(ARG "" "" "HEADERS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  target_sources(${target} PRIVATE ${sources})
  likeness_expose(${target} ${CMAKE_CURRENT_SOURCE_DIR})
  if(ARG_HEADERS AND NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${ARG_HEADERS})
  endif()
endfunction()

# One folder, one static library, which sees only what it links. MOC is for folders with Q_OBJECT classes.
function(likeness_library name)
  cmake_parse_arguments(ARG "MOC" "" "PUBLIC;PRIVATE;HEADERS" ${ARGN})
  add_library(likeness_${name} STATIC)
  add_library(Likeness::${name} ALIAS likeness_${name})
  likeness_sources(likeness_${name} HEADERS ${ARG_HEADERS})
  target_link_libraries(likeness_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  set_target_properties(likeness_${name} PROPERTIES AUTOMOC ${ARG_MOC} EXPORT_NAME ${name})
endfunction()

function(likeness_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

include(core/common/languages/translations.cmake)
likeness_add_folders(core/*/CMakeLists.txt core/*/*/CMakeLists.txt ui/*/CMakeLists.txt)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
