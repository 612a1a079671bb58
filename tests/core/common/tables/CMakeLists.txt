likeness_test(tables LINK Likeness::tables)
