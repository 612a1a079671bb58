#pragma once

#include "core/album/library/catalog.h"

namespace likeness::exports {

/// Which photo of its file one is. Both count from 1.
struct PartNumber {
    int page = 0;   ///< 0 where the file has one page
    int print = 0;  ///< 0 for a whole page
};

/// Without the ordinary photos.
using PartNumbers = std::map<library::PhotoId, PartNumber>;
PartNumbers numberParts(const library::Catalog& catalog);

/// "scan page 2 print 3" for 1975/scan.tif.
QString stemOfPart(const QString& path, PartNumber number = {});

/// Characters that a path or a Windows drive gives a meaning become their full-width twins, which read the
/// same. It leaves room for a number and an extension.
QString fileNameFor(const QString& text);

/// Leaves room for numbers, a mark and an extension within the usual limit of 255 bytes for a file's name.
QString shortened(QString name);

}  // namespace likeness::exports
