#pragma once

#include <QSizeF>

#include <functional>
#include <optional>
#include <span>
#include <vector>

// Which photos share a page and a row, and how large they are. It is only geometry.
namespace likeness::exports::book {

constexpr double kBetweenPhotos = 14, kBetweenRows = 16;

/// A photo with the words below it.
struct Plate {
    double shape;       ///< width over height
    double wantedArea;  ///< of the photo
    std::function<double(double width)> heightOfWords;
};

struct PlateRow {
    int count;
    double photoHeight = 0;
    double height = 0;  ///< with the words
};
using PlateRows = std::vector<PlateRow>;

/// The room for a plate's words, which is more than the photo's own width only where it has a row to itself.
double widthOfWords(const Plate& plate, const PlateRow& row);

/// Gives rows of these counts their heights, as large as fits. Nothing where they would be too small.
std::optional<PlateRows> fitRows(std::span<const Plate> plates, PlateRows rows, QSizeF room);

/// Breaks the plates into pages, in their order, with the least waste and the least departure from the wanted
/// areas. `roomOnFirstPage` is a height. A plate that fits no page gets one of its own, with no rows.
std::vector<PlateRows> arrange(std::span<const Plate> plates, QSizeF room, double roomOnFirstPage);

}  // namespace likeness::exports::book
