// The cover, and the table of contents.
#include <QPainter>

#include "core/album/exports/book/book.h"

namespace likeness::exports::book {
namespace {

void addCover(Book& book) {
    const Account& account = book.account;
    book.addPage();
    book.put([frame = QRectF({}, book.paper).adjusted(30, 30, -30, -30)](QPainter& painter) {
        painter.fillRect(frame, QColor(kPanel));
        painter.setPen(QPen(QColor(kAccent), 0.8));
        painter.drawRect(frame.adjusted(10, 10, -10, -10));
    });
    const QRectF inside = book.area.adjusted(28, 28, -28, -16);
    const Text title = Text::fitted({{account.title, {42}}}, inside.width(), 3, Qt::AlignHCenter);
    const Text span({runOf(account.span, {16, kAccent})}, inside.width(), Qt::AlignHCenter);
    constexpr double kMount = 8, kAboveTitle = 44, kAroundRule = 16;
    const QSizeF photo =
        QSizeF(account.cover->size)
            .scaled(inside.width() - 2 * kMount, 0.55 * inside.height(), Qt::KeepAspectRatio);
    const double height = photo.height() + kAboveTitle + title.height() + 2 * kAroundRule + span.height();
    const double centre = inside.center().x();
    const QRectF place({centre - photo.width() / 2, inside.top() + 0.45 * (inside.height() - height)}, photo);
    book.put([place](QPainter& painter) {
        painter.fillRect(place.adjusted(-kMount, -kMount, kMount, kMount), Qt::white);
    });
    book.putPhoto(*account.cover, place);
    const double rule = book.putText(title, {inside.left(), place.bottom() + kAboveTitle}) + kAroundRule;
    book.putRule({centre - 40, rule, centre + 40, rule});
    book.putText(span, {inside.left(), rule + kAroundRule});
}

void addContents(Book& book) {
    book.addPage();
    book.putHeading({book.account.language.translate("Album", "Contents")},
                    book.account.countOfPhotos(std::ssize(book.account.photos)));
    const Text notes({{book.account.notes().join('\n'), {9.5, kSoftInk}}}, book.area.width());
    const double end = book.area.bottom() - notes.height();
    book.putText(notes, {book.area.left(), end});
    book.put([&book, top = book.y + 12, end](QPainter& painter) {
        const double step = std::min(28.0, (end - top - 20) / double(book.chapters.size()));
        const double size = std::min(14.0, 0.7 * step);
        double y = top;
        for (const Bookmark& chapter : book.chapters) {
            Text({{QString::number(chapter.page), {size, kAccent}}}, 36, Qt::AlignRight)
                .draw(painter, {book.area.left(), y});
            Text({{chapter.title, {size}}}, book.area.width() - 56).draw(painter, {book.area.left() + 56, y});
            y += step;
        }
    });
}

}  // namespace

void addTitlePages(Book& book) {
    addCover(book);
    addContents(book);
}

}  // namespace likeness::exports::book
