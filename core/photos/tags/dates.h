#pragma once

#include <QDateTime>

// Every date here is a wall-clock time, held as UTC.
namespace likeness::photos {

struct TagSources;

/// A date's first and last second. They are equal where it has a time of day.
struct Period {
    QDateTime first;
    QDateTime last;

    bool isValid() const { return first.isValid(); }
    bool isExact() const { return first == last; }
    bool operator==(const Period&) const = default;
};

/// Reads year, month, day and time, in that order, with any separators. A time zone is dropped, and a date
/// that stops early ("1975-06", "1993:00:00") is that month or year.
Period parseDate(const QString& text);
QDateTime dateFromSeconds(qint64 seconds);

/// How an estimated year is written. No such date is ever believed, wherever another program copies it.
QDateTime estimatedDate(int year);

struct Capture {
    /// Invalid unless it can be believed. A wrong date would put a person's photos in the wrong order without
    /// a question, whereas a missing one only costs a question.
    Period taken;
    QDate scanned;  ///< See Metadata.
};

Capture captureOf(const TagSources& sources);

}  // namespace likeness::photos
