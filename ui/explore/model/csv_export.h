#pragma once

#include "ui/explore/model/findings.h"

/// Tables for a spreadsheet. These throw io::Failure.
namespace likeness::ui::explore {

/// A row for each answer of each method. Methods that have not finished are run first.
void exportResults(const QString& path, Findings findings, const std::stop_token& stop = {});

/// Every point of P, with its aggregate distance where there is a query.
void exportData(const QString& path, const Scene& scene, const std::stop_token& stop = {});

/// Every point of Q, with its distance to the best point and whether that counts.
void exportQuery(const QString& path, Findings findings, const std::stop_token& stop = {});

}  // namespace likeness::ui::explore
