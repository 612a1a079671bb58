#pragma once

#include <functional>

#include "core/faces/analysis/analyser.h"

namespace likeness::library {

using Analyse = std::function<analysis::Analysis(const QString& path, const std::vector<QRectF>& knownBoxes)>;

/// The body of a worker process: answers the scan's jobs until its standard input closes.
/// What `loadModels` throws stops the scan; what the analysis throws skips one file.
void serveScanJobs(const std::function<Analyse()>& loadModels);

}  // namespace likeness::library
