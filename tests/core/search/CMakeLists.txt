likeness_test(search LINK Likeness::search Likeness::tables)
