likeness_test(dates LINK Likeness::dates Likeness::crowd)
