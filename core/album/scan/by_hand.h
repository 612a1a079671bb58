#pragma once

#include "core/album/library/catalog.h"

/// What the user corrects in a scan's results. The picture is read in a worker process, as in a scan.
/// Each call is one transaction, and throws io::Failure where the file is missing or has changed.
namespace likeness::library {

struct HandEdit {
    Database& database;
    const Catalog& catalog;
    QString modelsFolder;
    QString workerProgram;  ///< as in ScanOptions
};

/// Adds a face, as a step of the log, at `box` in pixels of the page. Where that marks a known face, returns
/// it.
FaceId drawFace(const HandEdit& edit, PhotoId photo, const QRect& box);

/// The photos that are to be on the page that `photo` is on. None makes the whole page one photo.
struct PagePrints {
    PhotoId photo = 0;
    std::vector<photos::Part> prints = {};
};

/// One step of the log. Faces go to the print that they lie on, later scans keep to these outlines, and the
/// pages are no longer in doubt.
void setPrints(const HandEdit& edit, const std::vector<PagePrints>& pages);

}  // namespace likeness::library
