#pragma once

#include "core/explore/files/importing.h"
#include "core/explore/results/steps.h"
#include "core/explore/results/wording.h"
#include "core/explore/scene/document.h"

/// The widgets use the names of core/explore as their own.
namespace likeness::ui::explore {
using namespace likeness::explore;
}
