#pragma once

#include "core/common/tables/formats.h"

/// Cells that hold both coordinates, as `POINT (13.4 52.5)` and `52.5, 13.4` do.
namespace likeness::tables {

bool isPosition(const QString& cell);

/// Where the header names no coordinates, a column of positions gives the table two more columns.
std::unique_ptr<PointSource> withPositionsSplit(TableSource table);

}  // namespace likeness::tables
