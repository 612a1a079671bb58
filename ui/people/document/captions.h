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

    /// "Ada", or "Ada?" where nobody has said so.
    static QString name(const Person& person);
    /// "Ada", or "Ada?" where nobody has said so of this face. Use it wherever a single face is named.
    static QString nameOf(const Overview& overview, FaceId face);
    /// Who said it, to begin a sentence with.
    static QString speaker(const people::Statement& statement);
    static QString fileName(const Overview& overview, FaceId face);
    /// "31 photos (12 confirmed), 1952 to 2019"
    static QString photosAndYears(const Overview& overview, const Person& person);
    /// "Ada · 12 photos"
    static QString nameAndSize(const Person& person);
    /// "7 people named · 15 of 58 faces confirmed"
    static QString named(const Overview::Totals& totals);
    /// "12 of 41 photos dated, 25 more estimated"
    static QString dated(const Overview::Totals& totals);
    /// Of the questions.
    static QString minutesLeft(double seconds);
    /// Of a scan.
    static QString timeLeft(double seconds);
};

}  // namespace likeness::ui::people_workspace
