#pragma once

#include <QDateTime>

// Every date here is a wall-clock time, held as UTC.
namespace likeness::photos {

struct TagSources;

/// Reads year, month, day and time, in that order, with any separators. A time zone is dropped, and a date
/// that stops early ("1975-06") stands for the start of that period.
QDateTime parseDate(const QString& text);
QDateTime dateFromSeconds(qint64 seconds);

/// The capture time in a Google Takeout sidecar; invalid where Google only repeated the upload time.
QDateTime takeoutDate(const QByteArray& json);

/// When the photo was taken; invalid unless that can be believed. A wrong date would put a person's photos in
/// the wrong order without a question, whereas a missing one only costs a question.
QDateTime captureDate(const TagSources& sources, const QDateTime& fromTakeout);

/// The same, with the Takeout sidecar of the photo at `path`.
QDateTime captureDate(const TagSources& sources, const QString& path);

}  // namespace likeness::photos
