// The photos, decade by decade.
#include <algorithm>
#include <cmath>

#include "core/album/exports/book/arrangement.h"
#include "core/album/exports/book/captions.h"

namespace likeness::exports::book {
namespace {

constexpr double kAboveWords = 6, kBetweenParagraphs = 2.5;

struct CaptionedPhoto {
    const ShownPhoto* photo;
    std::vector<Runs> words;
};

/// A group needs more room than one face, and a small scan bears no enlarging, unless it has a story.
double wantedAreaOf(const ShownPhoto& photo, const QRectF& page) {
    constexpr double kShareOfPage = 0.13, kPixelsInSquarePoint = 4, kLeastShare = 0.075,
                     kLeastWithStory = 0.3;
    const double pageArea = page.width() * page.height();
    const double company = std::sqrt(std::clamp<double>(double(photo.sitters.size()), 1, 12));
    const double sharp = double(photo.size.width()) * photo.size.height() / kPixelsInSquarePoint;
    return std::max((photo.tales.empty() ? kLeastShare : kLeastWithStory) * pageArea,
                    std::min(sharp, kShareOfPage * company * pageArea));
}

/// Quick, for trying many arrangements: it knows how long each paragraph is, but not where it would break.
Plate roughPlateOf(const CaptionedPhoto& shown, const QRectF& page) {
    constexpr double kEndless = 20'000, kRagged = 30;
    std::vector<std::pair<double, double>> lines;  // length and height
    for (const Runs& paragraph : shown.words) {
        const Text unbroken(paragraph, kEndless);
        for (int line = 0; line < unbroken.lineCount(); ++line)
            lines.emplace_back(unbroken.lengthOf(line), unbroken.lineHeight());
    }
    return {shown.photo->shape(), wantedAreaOf(*shown.photo, page), [lines](double width) {
                double height = kAboveWords;
                for (const auto& [length, lineHeight] : lines)
                    height += (length <= width ? 1 : std::ceil(length / (width - kRagged))) * lineHeight +
                              kBetweenParagraphs;
                return height;
            }};
}

Plate exactPlateOf(const CaptionedPhoto& shown, const QRectF& page) {
    return {shown.photo->shape(), wantedAreaOf(*shown.photo, page), [&shown](double width) {
                double height = kAboveWords;
                for (const Runs& paragraph : shown.words)
                    height += Text(paragraph, width).height() + kBetweenParagraphs;
                return height;
            }};
}

void putRows(Book& book, std::span<const CaptionedPhoto> photos, std::span<const Plate> plates,
             const PlateRows& rows) {
    constexpr double kMostSlack = 22;
    double slack = book.roomLeft() + kBetweenRows;
    for (const PlateRow& row : rows) slack -= row.height + kBetweenRows;
    slack = std::min(kMostSlack, slack / double(rows.size()));
    for (std::size_t first = 0; const PlateRow& row : rows) {
        double width = -kBetweenPhotos;
        for (const Plate& plate : plates.subspan(first, row.count))
            width += widthOfWords(plate, row) + kBetweenPhotos;
        double x = book.area.center().x() - width / 2;
        for (const std::size_t end = first + row.count; first < end; ++first) {
            const Plate& plate = plates[first];
            putNumberedPhoto(book, *photos[first].photo,
                             {x, book.y, plate.shape * row.photoHeight, row.photoHeight});
            double y = book.y + row.photoHeight + kAboveWords;
            for (const Runs& paragraph : photos[first].words)
                y = book.putText(Text(paragraph, widthOfWords(plate, row)), {x, y}) + kBetweenParagraphs;
            x += widthOfWords(plate, row) + kBetweenPhotos;
        }
        book.y += row.height + kBetweenRows + slack;
    }
}

/// For a photo with a long story, or a key to a whole school: its words run on over as many pages as it
/// takes.
void putWithRunningText(Book& book, const CaptionedPhoto& shown) {
    const QSizeF size =
        QSizeF(shown.photo->size).scaled(book.area.width(), 0.45 * book.area.height(), Qt::KeepAspectRatio);
    putNumberedPhoto(book, *shown.photo, {{book.area.center().x() - size.width() / 2, book.y}, size});
    book.y += size.height() + 2 * kAboveWords;
    const double width = std::max(size.width(), 0.8 * book.area.width());
    for (const Runs& paragraph : shown.words) {
        book.putFlowing(Text(paragraph, width), book.area.center().x() - width / 2);
        book.y += 3 * kBetweenParagraphs;
    }
}

/// Fills the page that has been begun. Returns how many of the photos it took.
std::size_t putPage(Book& book, std::span<const CaptionedPhoto> photos, PlateRows rows) {
    std::vector<Plate> plates;
    for (const PlateRow& row : rows)
        for (int index = 0; index < row.count; ++index)
            plates.push_back(exactPlateOf(photos[plates.size()], book.area));
    // The words may break worse than was reckoned, and then push the last row out.
    for (; !rows.empty(); rows.pop_back()) {
        if (const auto fitted = fitRows(plates, rows, {book.area.width(), book.roomLeft()})) {
            putRows(book, photos, plates, *fitted);
            return plates.size();
        }
        plates.resize(plates.size() - rows.back().count);
    }
    putWithRunningText(book, photos.front());
    return 1;
}

/// A decade follows on the page of the one before, where that would otherwise stay about half empty.
void beginEra(Book& book, const Era& era, const Plate& first) {
    constexpr double kLeastShareLeft = 0.36, kAboveHeading = 4, kForHeading = 90;
    const QSizeF room(book.area.width(), book.roomLeft() - kForHeading);
    if (&era != &book.account.eras.front() && book.roomLeft() >= kLeastShareLeft * book.area.height() &&
        fitRows({&first, 1}, {{1}}, room)) {
        book.y += kAboveHeading;
        book.beginChapterHere(era.title);
    } else {
        book.beginChapter(era.title);
    }
    book.putHeading(era.title, era.facts);
}

void putEra(Book& book, const Era& era) {
    std::vector<CaptionedPhoto> photos;
    std::vector<Plate> plates;
    plates.reserve(era.photos.size());
    for (const ShownPhoto* photo : era.photos)
        plates.push_back(roughPlateOf(
            photos.emplace_back(CaptionedPhoto{photo, wordsBelow(*photo, book.account)}), book.area));
    beginEra(book, era, exactPlateOf(photos.front(), book.area));
    for (std::size_t done = 0; done < photos.size();) {
        const double room = done == 0 ? book.roomLeft() : book.area.height();
        for (const PlateRows& rows : arrange(std::span(plates).subspan(done), book.area.size(), room)) {
            if (done > 0) book.addPage();
            std::size_t planned = 0;
            for (const PlateRow& row : rows) planned += row.count;
            const std::size_t taken = putPage(book, std::span(photos).subspan(done), rows);
            done += taken;
            if (taken < planned) break;  // and arrange the rest anew
        }
    }
}

}  // namespace

void addEras(Book& book) {
    for (const Era& era : book.account.eras) putEra(book, era);
}

}  // namespace likeness::exports::book
