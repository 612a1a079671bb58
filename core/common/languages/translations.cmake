find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

# likeness_translations(LIBRARY CATALOGUE [SOURCE...]) builds translations/CATALOGUE_{en,de,fr,es}.ts of the
# current folder into its library, for languages::Language. The sources are files or folders, by default this one.
# The target translations_CATALOGUE makes those files or brings them up to date, and the test of that name
# fails if a text is missing from one, unfinished or no longer used.
function(likeness_translations library catalogue)
  set(sources ${ARGN})
  if(NOT sources)
    set(sources .)
  endif()
  set(target likeness_${library})
  if(NOT TARGET ${target})
    set(target ${library})
  endif()
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/translations)
  list(JOIN sources "|" sources)
  set(collect ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DFOLDER=${folder} -DCATALOGUE=${catalogue}
    -DSOURCES=${sources} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${catalogue}_texts)
  set(script -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/collect_texts.cmake)
  add_custom_target(translations_${catalogue} COMMAND ${collect} ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
  add_test(NAME translations_${catalogue} COMMAND ${collect} -DCHECK=ON ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

  file(GLOB texts CONFIGURE_DEPENDS ${folder}/${catalogue}_??.ts)
  if(texts)
    qt_add_translation(compiled ${texts} OPTIONS -silent)
    qt_add_resources(${target} ${catalogue}_translations PREFIX /languages
      BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
  endif()
  if(NOT library STREQUAL languages)
    target_link_libraries(${target} PRIVATE Likeness::languages)
  endif()
endfunction()
