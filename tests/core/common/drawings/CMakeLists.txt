likeness_test(drawings LINK Likeness::drawings)
