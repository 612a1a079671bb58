#include "core/album/exports/book/arrangement.h"

#include <algorithm>
#include <cmath>

namespace likeness::exports::book {
namespace {

constexpr int kMostOnPage = 7, kMostInRow = 3, kMostRows = 4;
constexpr double kLeastWidth = 104;

double shapeOfRow(std::span<const Plate> row) {
    double shape = 0;
    for (const Plate& plate : row) shape += plate.shape;
    return shape;
}

double heightOfRows(const PlateRows& rows) {
    double height = -kBetweenRows;
    for (const PlateRow& row : rows) height += row.height + kBetweenRows;
    return height;
}

/// Every way to fill a page with rows.
const std::vector<PlateRows>& everyPattern() {
    static const std::vector<PlateRows> all = [] {
        std::vector<PlateRows> patterns{{}};
        for (std::size_t index = 0; index < patterns.size(); ++index) {
            int plates = 0;
            for (const PlateRow& row : patterns[index]) plates += row.count;
            if (std::ssize(patterns[index]) == kMostRows) continue;
            for (int count = 1; count <= std::min(kMostInRow, kMostOnPage - plates); ++count) {
                PlateRows longer = patterns[index];
                longer.push_back({count});
                patterns.push_back(std::move(longer));
            }
        }
        patterns.erase(patterns.begin());
        return patterns;
    }();
    return all;
}

double uglinessOf(std::span<const Plate> plates, const PlateRows& rows, QSizeF room, bool isLastPage) {
    constexpr double kOfRaggedRow = 7, kOfEmptyFoot = 14, kOfEmptyEnd = 1.5;
    const auto squared = [](double value) { return value * value; };
    double ugliness =
        (isLastPage ? kOfEmptyEnd : kOfEmptyFoot) * squared(1 - heightOfRows(rows) / room.height());
    for (const PlateRow& row : rows) {
        const double width =
            row.photoHeight * shapeOfRow(plates.first(row.count)) + (row.count - 1) * kBetweenPhotos;
        ugliness += kOfRaggedRow * squared(1 - width / room.width());
        for (const Plate& plate : plates.first(row.count))
            ugliness += squared(std::log(plate.shape * squared(row.photoHeight) / plate.wantedArea)) / 2;
        plates = plates.subspan(row.count);
    }
    return ugliness;
}

}  // namespace

double widthOfWords(const Plate& plate, const PlateRow& row) {
    return std::max(plate.shape * row.photoHeight, row.count == 1 ? 1.5 * kLeastWidth : 0);
}

std::optional<PlateRows> fitRows(std::span<const Plate> plates, PlateRows rows, QSizeF room) {
    constexpr int kSteps = 12;
    constexpr double kStep = 0.03, kMostOfWanted = 2.6, kTallest = 0.75;
    for (int step = 0; step <= kSteps; ++step) {
        std::span<const Plate> rest = plates;
        for (PlateRow& row : rows) {
            const auto own = rest.first(row.count);
            rest = rest.subspan(row.count);
            double height = std::min((room.width() - (row.count - 1) * kBetweenPhotos) / shapeOfRow(own),
                                     kTallest * room.height());
            for (const Plate& plate : own)
                height = std::min(height, std::sqrt(kMostOfWanted * plate.wantedArea / plate.shape));
            row.height = row.photoHeight = height * (1 - step * kStep);
            for (const Plate& plate : own) {
                if (widthOfWords(plate, row) < kLeastWidth) return std::nullopt;
                row.height =
                    std::max(row.height, row.photoHeight + plate.heightOfWords(widthOfWords(plate, row)));
            }
        }
        if (heightOfRows(rows) <= room.height()) return rows;
    }
    return std::nullopt;
}

std::vector<PlateRows> arrange(std::span<const Plate> plates, QSizeF room, double roomOnFirstPage) {
    struct Best {
        double ugliness = 0;  ///< of all the pages from here on
        PlateRows rows = {};
        std::size_t next = 0;
    };
    constexpr double kOfUnfit = 1000;
    std::vector<Best> from(plates.size() + 1);
    for (std::size_t first = plates.size(); first-- > 0;) {
        const QSizeF page(room.width(), first == 0 ? roomOnFirstPage : room.height());
        from[first] = {kOfUnfit + from[first + 1].ugliness, {}, first + 1};
        for (const PlateRows& pattern : everyPattern()) {
            std::size_t next = first;
            for (const PlateRow& row : pattern) next += row.count;
            if (next > plates.size()) continue;
            const std::optional<PlateRows> rows = fitRows(plates.subspan(first), pattern, page);
            if (!rows) continue;
            const double ugliness =
                uglinessOf(plates.subspan(first), *rows, page, next == plates.size()) + from[next].ugliness;
            if (ugliness < from[first].ugliness) from[first] = {ugliness, *rows, next};
        }
    }
    std::vector<PlateRows> pages;
    for (std::size_t first = 0; first < plates.size(); first = from[first].next)
        pages.push_back(from[first].rows);
    return pages;
}

}  // namespace likeness::exports::book
