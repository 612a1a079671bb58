#pragma once

#include <QString>

#include "core/common/dates/date_range.h"

namespace likeness::gedcom {

/// The value of a DATE line, in any of GEDCOM's calendars or in plain words. Nothing if it cannot be read.
std::optional<dates::DateRange> readDate(const QString& value);

QString dateValue(const dates::DateRange& date);

}  // namespace likeness::gedcom
