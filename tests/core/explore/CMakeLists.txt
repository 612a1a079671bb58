likeness_test(explore_model LINK Likeness::explore)
