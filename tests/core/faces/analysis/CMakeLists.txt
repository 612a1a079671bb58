likeness_test(analysis LINK Likeness::analysis Likeness::models Qt6::Gui)
