likeness_test(analysis LINK Likeness::analysis Likeness::models OpenCV::modules Qt6::Gui)
