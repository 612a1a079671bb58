#include "core/guests/letter/writing/paper.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include "core/common/io/failure.h"

namespace likeness::letter {
namespace {

// Lengths are in tenths of a millimetre.
constexpr int kDotsPerInch = 254;
constexpr int kMargin = 150;
constexpr int kFooterHeight = 90;
constexpr int kGap = 40;
constexpr int kTitleType = 76, kHeadingType = 56, kBodyType = 50, kLabelType = 40, kFooterType = 32;
constexpr int kBadgeSide = 120;
constexpr int kFaceSide = 500;
constexpr QSize kPhotoBesideFace(560, kFaceSide);
constexpr QSize kPhotoSize(950, 720);
constexpr int kRuleSpacing = 115;  // for a large hand

QFont typeOf(int size, bool isBold = false) {
    QFont font;
    font.setPixelSize(size);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);  // so that a word is as wide as it was measured
    return font;
}

/// Fills pages from top to bottom.
class Paper {
public:
    Paper(QPdfWriter& writer, const Wording& wording)
        : writer_(writer),
          wording_(wording),
          painter_(&writer),
          width_(writer.width() - 2 * kMargin),
          bottom_(writer.height() - kMargin - kFooterHeight) {
        if (!painter_.isActive()) throw io::Failure(QObject::tr("The PDF cannot be written."));
        drawFooter();
    }

    void drawOpening() {
        drawParagraph(wording_.fromAndTo, typeOf(kBodyType, true));
        drawParagraph(wording_.title, typeOf(kTitleType, true));
        for (const QString& text : {wording_.greeting, wording_.message, wording_.signature})
            if (!text.isEmpty()) drawParagraph(text, typeOf(kBodyType));
        top_ += kGap;
        drawParagraph(wording_.howTitle, typeOf(kHeadingType, true));
        drawParagraph(wording_.count + ' ' +
                          wording_.language.translate("Letter",
                                                      "Write beside them and send the pages back. Or answer "
                                                      "in a message or on the telephone, like this:"),
                      typeOf(kBodyType));
        drawParagraph(wording_.examples.join('\n'), typeOf(kBodyType, true), kBadgeSide);
        drawParagraph(wording_.encouragement, typeOf(kBodyType));
        top_ += kGap;
    }

    void drawItem(const Item& item) {
        const int height = item.asksName ? kFaceSide : kPhotoSize.height();
        makeRoom(height + kGap);
        painter_.setPen(QPen(Qt::black, 3));
        painter_.drawLine(kMargin, top_, kMargin + width_, top_);
        top_ += kGap;
        int left = kMargin;
        const auto place = [&](const QImage& image, const QSize& room) {
            if (image.isNull()) return;
            drawPicture(image, {QPoint(left, top_), room});
            left += room.width() + kGap;
        };
        if (item.asksName) {
            place(item.face, {kFaceSide, kFaceSide});
            place(item.photo, kPhotoBesideFace);
        } else {
            place(item.photo.isNull() ? item.face : item.photo, kPhotoSize);
        }
        drawAnswerSpace(item, {left, top_, kMargin + width_ - left, height});
        top_ += height + kGap;
    }

    void drawClosing() {
        // It is not worth a page of its own.
        if (top_ + kGap + 2 * kHeadingType > bottom_) return;
        top_ += kGap;
        drawParagraph(wording_.thanks, typeOf(kHeadingType, true));
    }

private:
    void makeRoom(int height) {
        if (top_ + height <= bottom_) return;
        writer_.newPage();
        ++page_;
        top_ = kMargin;
        drawFooter();
    }

    /// Pages get separated, so each says which letter it is of.
    void drawFooter() {
        const QRect area(kMargin, bottom_ + kGap, width_, 2 * kFooterHeight);
        painter_.setPen(Qt::darkGray);
        painter_.setFont(typeOf(kFooterType));
        const QString line = painter_.fontMetrics().elidedText(
            wording_.reference + " · " + wording_.fromAndTo, Qt::ElideRight, width_ - kBadgeSide);
        painter_.drawText(area,
                          line + '\n' + (page_ == 1 ? wording_.language.translationNotice() : QString()));
        painter_.drawText(area, Qt::AlignRight, QString::number(page_));
    }

    void drawParagraph(QString text, const QFont& font, int indent = 0) {
        if (text.isEmpty()) return;
        QTextLayout layout(text.replace('\n', QChar::LineSeparator), font, &writer_);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(width_ - indent);
        layout.endLayout();
        const int lineHeight = font.pixelSize() * 7 / 5;
        for (int index = 0; index < layout.lineCount(); ++index) {
            makeRoom(lineHeight);
            painter_.setPen(Qt::black);
            layout.lineAt(index).draw(&painter_, QPointF(kMargin + indent, top_));
            top_ += lineHeight;
        }
        top_ += kGap;
    }

    void drawPicture(const QImage& image, const QRect& room) {
        QRect area({}, image.size().scaled(room.size(), Qt::KeepAspectRatio));
        area.moveCenter(room.center());
        // More dots than the page has would only make the file too large to mail.
        painter_.drawImage(area,
                           image.width() > area.width()
                               ? image.scaled(area.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               : image);
    }

    void drawAnswerSpace(const Item& item, const QRect& area) {
        const QRect badge(area.topLeft(), QSize(kBadgeSide, kBadgeSide));
        painter_.setPen(QPen(Qt::black, 5));
        painter_.drawRoundedRect(badge, 20, 20);
        painter_.setFont(typeOf(kTitleType - 6, true));
        painter_.drawText(badge, Qt::AlignCenter, QString::number(item.number));
        painter_.setFont(typeOf(kBodyType));
        painter_.drawText(
            QRect(badge.right() + kGap, area.top(), area.width() - kBadgeSide - kGap, kBadgeSide),
            Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip,
            item.asksName ? wording_.who : wording_.when);
        const auto rule = [&](int height) {
            painter_.setPen(QPen(Qt::gray, 2));
            painter_.drawLine(area.left(), height, area.right(), height);
        };
        const int firstRule = badge.bottom() + kRuleSpacing;
        rule(firstRule);
        painter_.setPen(Qt::black);
        painter_.setFont(typeOf(kLabelType));
        painter_.drawText(area.left(), firstRule + kLabelType * 3 / 2, wording_.story);
        for (int height = area.bottom(); height > firstRule + kRuleSpacing; height -= kRuleSpacing)
            rule(height);
    }

    QPdfWriter& writer_;
    const Wording& wording_;
    QPainter painter_;
    int width_;
    int bottom_;
    int top_ = kMargin;
    int page_ = 1;
};

}  // namespace

void printOnPaper(QIODevice& file, const Wording& wording, const std::vector<Item>& items) {
    QPdfWriter writer(&file);
    writer.setTitle(wording.title);
    writer.setCreator("Likeness");
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4);
    writer.setPageMargins({});
    writer.setResolution(kDotsPerInch);
    Paper paper(writer, wording);
    paper.drawOpening();
    for (const Item& item : items) paper.drawItem(item);
    paper.drawClosing();
}

}  // namespace likeness::letter
