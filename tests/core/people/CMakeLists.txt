likeness_test(people LINK Likeness::people Likeness::crowd)
