#pragma once

#include <QString>

namespace likeness::explore {

/// Equal for texts that differ only in letter case and spacing.
QString caseless(const QString& text);

/// Equal also where they differ in accents, hyphens and full stops.
QString looseSpelling(QStringView text);
/// The same into a string that is used again and again.
void spellLoosely(QStringView text, QString& spelling);

/// How many letters have to be added, dropped, changed or swapped; more than `most` where it is beyond that.
int typosBetween(QStringView a, QStringView b, int most);

}  // namespace likeness::explore
