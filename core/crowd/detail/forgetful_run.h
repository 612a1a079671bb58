#pragma once

#include "core/crowd/run.h"

namespace likeness::crowd::detail {

/// A run as release 1.0 played it: every vote starts from nothing, and a budget rechecks none. The answers
/// and the step in a scene of that release belong to such a run.
struct ForgetfulRun {
    static Run start(const Settings& settings, Observer observer) {
        return {settings, std::move(observer), false};
    }
    /// Whether it can ask anything that today's run would not.
    static bool differs(const Settings& settings);
};

}  // namespace likeness::crowd::detail
