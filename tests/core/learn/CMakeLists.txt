likeness_test(lessons LINK Likeness::lessons)
add_dependencies(test_lessons likeness)
