likeness_test(crowd LINK Likeness::crowd)
