likeness_test(faces LINK Likeness::faces)
