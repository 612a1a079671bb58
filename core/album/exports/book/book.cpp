#include "core/album/exports/book/book.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

#include "core/album/exports/views.h"

namespace likeness::exports::book {
namespace {

constexpr double kPointsInInch = 72;
/// The sides leave room for a binding.
constexpr QMarginsF kMargins(54, 52, 54, 64);

QPageSize pageSizeOf(Paper paper) {
    return paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4;
}

}  // namespace

Book::Book(const Job& job, const Account& account)
    : job(job),
      account(account),
      paper(pageSizeOf(job.options.paper).sizePoints()),
      area(QRectF({}, paper).marginsRemoved(kMargins)) {}

void Book::addPage() {
    job.advance(0, 1);
    pages_.push_back({chapter_});
    y = area.top();
}

void Book::beginChapter(const Claim& title) {
    addPage();
    beginChapterHere(title);
}

void Book::beginChapterHere(const Claim& title) {
    pages_.back().chapter = chapter_ = title;
    chapters.push_back({title.text, pageCount()});
}

void Book::putHeading(const Claim& title, const QString& below) {
    y = putText(Text::fitted({runOf(title, {30})}, area.width(), 2), {area.left(), y}) + 4;
    putRule({area.left(), y, area.right(), y});
    y = putText(Text({{below, {10.5, kSoftInk}}}, area.width()), {area.left(), y + 6}) + 18;
}

void Book::put(Mark mark) {
    pages_.back().marks.push_back(std::move(mark));
}

double Book::putText(const Text& text, QPointF topLeft) {
    put([=](QPainter& painter) { text.draw(painter, topLeft); });
    return topLeft.y() + text.height();
}

void Book::putFlowing(const Text& text, double left) {
    for (int done = 0; done < text.lineCount();) {
        if (roomLeft() < std::min(2, text.lineCount() - done) * text.lineHeight()) addPage();
        const Text part = text.lines(done, std::max(1, int(roomLeft() / text.lineHeight())));
        y = putText(part, {left, y});
        done += part.lineCount();
    }
}

void Book::putRule(const QLineF& line) {
    put([line](QPainter& painter) {
        painter.setPen(QPen(QColor(kRule), 0.7));
        painter.drawLine(line);
    });
}

void Book::putPhoto(const ShownPhoto& photo, const QRectF& place) {
    putPicture(photo, {0, 0, 1, 1}, place, Frame::Square);
}

void Book::putPortrait(const Sitting& sitting, const QRectF& place, Frame frame) {
    const QRectF cut =
        portraitInView(*job.album.catalog, *sitting.sitter->face, place.width() / place.height());
    putPicture(*sitting.photo, cut, place, frame);
}

void Book::putPicture(const ShownPhoto& photo, const QRectF& cut, const QRectF& place, Frame frame) {
    constexpr double kDotsInPrint = 300, kDotsOnScreen = 110;  // to the inch
    constexpr int kPrintQuality = 82, kScreenQuality = 70;
    const bool forScreen = job.options.forScreen;
    const QSizeF pixels = place.size() * (forScreen ? kDotsOnScreen : kDotsInPrint) / kPointsInInch;
    const int number = pictures.add(*job.album.catalog, *photo.file,
                                    {cut, pixels.toSize(), forScreen ? kScreenQuality : kPrintQuality});
    put([=](QPainter& painter) {
        QPainterPath outline;
        frame == Frame::Round ? outline.addEllipse(place) : outline.addRect(place);
        if (frame == Frame::Round) painter.setClipPath(outline);
        painter.drawImage(place, standInFor(number));
        painter.setClipping(false);
        // A white sky would otherwise run into the paper.
        painter.strokePath(outline, QPen(QColor(kRule), 0.4));
    });
}

QString Book::referenceTo(const ShownPhoto& photo) const {
    return account.language.translate("Album", "page %1").arg(pageOfPhoto.at(photo.file->id));
}

QByteArray Book::painted() const {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(account.title);
    writer.setCreator("Likeness");  // by which a scan knows that it holds no new photos
    writer.setPageSize(pageSizeOf(job.options.paper));
    writer.setPageMargins({});
    writer.setResolution(int(kPointsInInch) * kPixelsInPoint);
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(kPixelsInPoint, kPixelsInPoint);
    for (int number = 1; number <= pageCount(); ++number) {
        job.advance(0, 1);
        if (number > 1) writer.newPage();
        const Page& page = pages_[number - 1];
        for (const Mark& mark : page.marks) {
            painter.save();
            mark(painter);
            painter.restore();
        }
        if (page.chapter.text.isEmpty()) continue;
        Runs foot{runOf(page.chapter, {8.5, kSoftInk})};
        append(foot, "   ·   ", {QString::number(number), {8.5, kAccent, true}});
        Text(foot, area.width(), Qt::AlignHCenter).draw(painter, {area.left(), area.bottom() + 20});
    }
    painter.end();
    return pdf.data();
}

}  // namespace likeness::exports::book
