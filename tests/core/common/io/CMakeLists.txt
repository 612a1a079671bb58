likeness_test(io LINK Likeness::io)
