#pragma once

#include <QColor>
#include <QTextLayout>

#include <memory>
#include <vector>

#include "core/album/exports/account.h"

// Every length in the book is in points.
namespace likeness::exports::book {

/// Qt sets type in whole pixels, so the book's are this small.
constexpr int kPixelsInPoint = 20;

constexpr QRgb kInk = 0xFF26211D, kSoftInk = 0xFF655C52, kAccent = 0xFF8A4F23, kRule = 0xFFC9BCA9,
               kPanel = 0xFFF1EADF;

struct Style {
    double size;
    QRgb colour = kInk;
    bool bold = false;
    bool italic = false;  ///< for guesses, and nothing else
};

struct Run {
    QString text;
    Style style;
};
using Runs = std::vector<Run>;

/// A guess is in italics.
Run runOf(const Claim& claim, Style style);
/// Adds `more`, unless it is empty, and `separator` before it where there is text already.
void append(Runs& runs, const QString& separator, const Run& more);

/// A paragraph, broken into lines of equal height. Nothing in it is read as markup.
class Text {
public:
    Text(const Runs& runs, double width, Qt::Alignment alignment = Qt::AlignLeft);
    /// In smaller type if that keeps it to `mostLines`, and cut short if even that does not.
    static Text fitted(Runs runs, double width, int mostLines, Qt::Alignment alignment = Qt::AlignLeft);

    int lineCount() const { return count_; }
    double lineHeight() const { return lineHeight_; }
    double height() const { return count_ * lineHeight_; }
    double lengthOf(int line) const {
        return layout_->lineAt(first_ + line).naturalTextWidth() / kPixelsInPoint;
    }
    Text lines(int first, int count) const;

    void draw(QPainter& painter, QPointF topLeft) const;

private:
    std::shared_ptr<QTextLayout> layout_;
    double lineHeight_ = 0;
    int first_ = 0;
    int count_ = 0;
};

}  // namespace likeness::exports::book
