#pragma once

#include <QDate>
#include <QString>

#include <optional>

#include "core/common/dates/date_range.h"

namespace likeness::photos {

struct PathDate {
    std::optional<dates::DateRange> date;
    /// Every name that gives it has a bare year among other words: "Ada 1962", but also "1942 Elm Street".
    bool mayBeNumber = false;
    bool isInFileName = false;  ///< and in no folder's
    QString folder = {};        ///< The path of the outermost folder that gives it, or else of the file's.
    /// What the folders above that name say instead, and whether that is a date beyond doubt.
    std::optional<dates::DateRange> above = {};
    bool isAbovePlain = false;
};

/// The date that a photo's file name and folders give it: `1975/`, `Christmas 1984/`, `1970s/`,
/// `1972-06-10 wedding.jpg`, `IMG-20190302-WA0001.jpg`. Counters such as `IMG_1975` give none, and neither
/// does a name for the time of scanning, which `scanned` (Metadata::scanned) helps to tell. It reads no file.
PathDate dateInPath(const QString& relativePath, QDate scanned = {});

/// The date that a caption mentions, if it is one of at most a decade and not that of a birth or of scanning.
std::optional<dates::DateRange> dateInCaption(const QString& caption);

}  // namespace likeness::photos
