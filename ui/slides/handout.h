#pragma once

#include "ui/slides/page.h"

namespace likeness::ui::slides {

/// A document for A4 paper, which flows over as many pages as it takes. Heights are in lines of its type.
class Handout {
public:
    Handout(const QString& title, const QFont& font);

    /// What follows goes to a new page if it then needs no break.
    void beginSection();
    void addText(const QString& marked, const TextLook& look);
    /// An empty cell has room for handwriting. With more than two rows, the first is a header that repeats.
    void addTable(const teaching::Table& table);
    void addPicture(const Picture& picture, double lines);
    void addRoom(double lines) { addPicture({}, lines); }

    /// Safe off the GUI thread. Throws io::Failure.
    void save(const QString& path) const;

private:
    /// What no page break divides.
    struct Block {
        double height;
        Picture paint;
        /// For a row of a table: the header that precedes it on a new page.
        std::shared_ptr<const Block> header{};
    };

    Block rowOf(const QStringList& cells, const std::vector<double>& widths, bool isHeader) const;

    QString title_;
    QFont font_;
    double line_;
    QRectF area_;
    std::vector<std::vector<Block>> sections_{1};
};

}  // namespace likeness::ui::slides
