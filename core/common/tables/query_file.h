#pragma once

#include "core/common/tables/point_file.h"

/// Reads a query group so that its coordinates mean what the data's do.
namespace likeness::tables {

/// `columns` is a list for parseColumns(). Without one, the columns are matched to the data's by name;
/// failing that by place, which is refused where the headers or the positions speak against it.
/// Throws io::Failure.
PointFile readQuery(const QString& path, const PointFile& data, const QString& columns = {});

/// The columns that bear `names`, in that order; empty unless each is there once. Where need be, another
/// name of the same axis will do, and x and y stand for longitude and latitude.
std::vector<int> columnsMatching(const PointSource& source, const QStringList& names);

}  // namespace likeness::tables
