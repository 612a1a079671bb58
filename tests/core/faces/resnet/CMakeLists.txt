likeness_test(resnet LINK Likeness::resnet)
