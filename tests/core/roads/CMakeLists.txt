likeness_test(roads LINK Likeness::roads)
