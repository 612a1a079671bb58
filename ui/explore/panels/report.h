#pragma once

#include "ui/common/plot.h"
#include "ui/explore/model.h"
#include "ui/explore/panels/result_list.h"

/// Findings, put into words and rows for the side panel.
namespace likeness::ui::explore {

std::vector<ResultRow> answerRows(const Findings& findings);
std::vector<ResultRow> pinnedRows(const Findings& findings);

/// A row for each method that applies, whether or not it has run yet.
std::vector<ResultRow> methodRows(const Findings& findings);

Plot plotOverPhi(const Findings& findings, bool withApproximation);

}  // namespace likeness::ui::explore
