#pragma once

#include <QCoreApplication>

#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// The words that every page uses for the same things.
class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    static QString photos(qint64 count);
    static QString faces(qint64 count);
    static QString people(qint64 count);
    static QString answers(qint64 count);

    static QString name(const Person& person);
    /// "Ada · 12 photos"
    static QString nameAndSize(const Person& person);
    /// The capture date, or the years between which an undated photo lies.
    static QString when(const people::Moment& moment);
    static QString timeLeft(double seconds);
};

}  // namespace likeness::ui::people_workspace
