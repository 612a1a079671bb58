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

/// Makes `prints` the photos on the page that `photo` is on; none makes the whole page one photo. Faces go to
/// the print that they lie on, and later scans keep to this.
void setPrints(const HandEdit& edit, PhotoId photo, const std::vector<photos::Part>& prints);

}  // namespace likeness::library
