#pragma once

#include <QImage>

#include <functional>
#include <vector>

class QIODevice;

// Qt would encode each picture of a PDF again, on one core and at a quality that doubles the file. So the
// pages are painted with stand-ins, and qpdf then puts the finished JPEG files in their place.
namespace likeness::exports::book {

/// Paint it with QPainter::LosslessImageRendering.
QImage standInFor(int picture);

struct Bookmark {
    QString title;
    int page = 0;  ///< from 1
};

struct Binding {
    QByteArray pages;  ///< a PDF whose only pictures are stand-ins
    std::function<QByteArray(int picture)> jpegOf;
    std::vector<Bookmark> bookmarks;
    QString language;  ///< "de"
};

/// It holds one picture in memory at a time.
void bind(const Binding& binding, QIODevice& file);

}  // namespace likeness::exports::book
