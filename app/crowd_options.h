#pragma once

#include "app/command_line.h"
#include "core/crowd/trials.h"

namespace likeness::app {

/// What a call of `likeness crowd` asks for.
struct CrowdRequest {
    crowd::Experiment experiment;
    /// Of --items; otherwise empty.
    QStringList names;
    bool stdio = false;
    bool json = false;
    int trials = 0;
};

/// Throws UsageError, or io::Failure for a bad --items file.
CrowdRequest readCrowdRequest(const QStringList& arguments);

}  // namespace likeness::app
