likeness_test(people LINK Likeness::people Likeness::questions Likeness::evidence Likeness::grouping Likeness::crowd)
