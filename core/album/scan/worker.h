#pragma once

#include "core/album/scan/examine.h"

namespace likeness::library {

/// The body of a worker process: answers jobs until its standard input closes.
/// What `loadModels` throws stops the scan; what the analysis throws skips one file.
void serveScanJobs(const std::function<AnalysePage()>& loadModels);

}  // namespace likeness::library
