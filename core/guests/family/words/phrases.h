#pragma once

#include <QRegularExpression>

namespace likeness::guests {

/// A pattern that ignores letter case, in which a word in braces stands for any such phrase of English,
/// German, French or Spanish: "{is}" matches "was", "ist" and "c'est". phrases.cpp lists them. (?-i) makes
/// case count.
QRegularExpression phrasePattern(QString pattern);

/// "That's Ada." becomes "Ada".
QString bareAnswer(QString sentence);

/// Whether the words say "I don't know", or are a question mark, and nothing else.
bool saysOnlyUnknown(const QString& words);

}  // namespace likeness::guests
