find_package(JPEG REQUIRED)
likeness_test(photos LINK Likeness::photos JPEG::JPEG HEADERS <QImage>)
