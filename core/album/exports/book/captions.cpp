#include "core/album/exports/book/captions.h"

#include <QPainter>

namespace likeness::exports::book {
namespace {

constexpr double kKeySize = 9.5;
constexpr QChar kUnbroken = QChar::Nbsp;

/// Kept to one line, unless it is too long for the narrowest photo.
Claim unbroken(Claim claim) {
    constexpr int kMostLetters = 22;
    if (claim.text.size() <= kMostLetters) claim.text.replace(' ', kUnbroken);
    return claim;
}

/// "1 Ada, aged 6   2 probably Bo   3, 4 name unknown"
Runs keyOf(const ShownPhoto& photo, const Account& account) {
    const bool isGroup = photo.sitters.size() > 1;
    Runs key;
    const auto add = [&](const QString& numbers, const Run& name) {
        if (isGroup) append(key, "   ", {numbers + kUnbroken, {kKeySize, kAccent, true}});
        key.push_back(name);
    };
    QStringList unknown;
    for (int number = 1; const Sitter& sitter : photo.sitters) {
        const QString own = QString::number(number++);
        if (sitter.name.text.isEmpty()) {
            unknown << own;
            continue;
        }
        add(own, runOf(unbroken(sitter.name), {kKeySize}));
        append(key, ", ", runOf(unbroken(sitter.age), {kKeySize, kSoftInk}));
    }
    if (!unknown.isEmpty()) add(unknown.join(", "), {account.unknownName(), {kKeySize, kSoftInk}});
    return key;
}

}  // namespace

std::vector<Runs> wordsBelow(const ShownPhoto& photo, const Account& account) {
    std::vector<Runs> paragraphs(2);
    append(paragraphs[0], {}, {photo.caption, {10.5, kInk, true}});
    append(paragraphs[1], {}, runOf(photo.when, {10, kAccent}));
    append(paragraphs[1], "  ·  ", {photo.place, {10, kAccent}});
    if (photo.namesSomebody()) paragraphs.push_back(keyOf(photo, account));
    for (const Tale& tale : photo.tales) {
        paragraphs.push_back({{tale.text, {10.5}}});
        append(paragraphs.back(), QString(" —") + kUnbroken, {tale.credit, {kKeySize, kSoftInk}});
    }
    std::erase_if(paragraphs, std::mem_fn(&Runs::empty));
    return paragraphs;
}

void putNumberedPhoto(Book& book, const ShownPhoto& photo, const QRectF& place) {
    book.putPhoto(photo, place);
    book.pageOfPhoto[photo.file->id] = book.pageCount();
    if (photo.sitters.size() < 2 || !photo.namesSomebody()) return;
    const QTransform onPage =
        QTransform::fromTranslate(place.left(), place.top()).scale(place.width(), place.height());
    std::vector<QRectF> faces;
    double widest = 0;
    bool standInLine = photo.sitters.size() == photo.file->faces.size();
    for (const Sitter& sitter : photo.sitters) {
        const QRectF face = onPage.mapRect(sitter.area);
        constexpr double kLeastApart = 14;
        const QPointF step = faces.empty() ? QPointF() : face.center() - faces.back().center();
        standInLine &= faces.empty() ||
                       (step.x() > std::max(kLeastApart, face.width()) && std::abs(step.y()) < step.x());
        widest = std::max(widest, face.width());
        faces.push_back(face);
    }
    // Where people stand side by side the numbers keep to the edge, and leave the photo as it is.
    const double radius = standInLine ? 5.6 : std::clamp(0.3 * widest, 3.8, 5.6);
    for (int number = 1; const QRectF& face : faces) {
        const QPointF centre(face.center().x(), standInLine ? place.bottom() - radius / 2
                                                            : std::min(face.bottom() + 1.2 * radius,
                                                                       place.bottom() - radius / 2));
        book.put([=](QPainter& painter) {
            painter.setPen(QPen(QColor(kRule), 0.4));
            painter.setBrush(Qt::white);
            painter.drawEllipse(centre, radius, radius);
        });
        const Text digits({{QString::number(number++), {1.35 * radius, kAccent, true}}}, 4 * radius,
                          Qt::AlignHCenter);
        book.putText(digits, centre - QPointF(2 * radius, digits.height() / 2));
    }
}

}  // namespace likeness::exports::book
