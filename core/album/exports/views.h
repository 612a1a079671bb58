#pragma once

#include "core/album/exports/exports.h"
#include "core/photos/view.h"

// Photos as a person would look at them: a print is cut from its page, and a scan that lies on its side is
// stood up by its faces.
namespace likeness::exports {

/// Its path is empty where the file is gone.
photos::View viewOf(const album::Snapshot& album, const Options& options, const library::Photo& photo);
QSize sizeInView(const library::Catalog& catalog, const library::Photo& photo);
/// As shares of the view's width and height.
QRectF areaInView(const library::Catalog& catalog, const library::Face& face);
/// Head and shoulders, `shape` times as wide as high, as far as the photo has room. In shares, too.
QRectF portraitInView(const library::Catalog& catalog, const library::Face& face, double shape);

/// Whether it was on paper or film once, as far as the library can tell: no digital camera has dated it.
bool isScan(const album::Snapshot& album, const library::Photo& photo);

}  // namespace likeness::exports
