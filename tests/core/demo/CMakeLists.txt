likeness_test(demo LINK Likeness::demo)
