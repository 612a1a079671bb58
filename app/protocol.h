#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace likeness::app {

/// Prints a question and reads standard input until a line answers it with one of `answers`; any other line
/// gets an error. Returns nothing once the input is closed. Further fields of the reply are ignored.
std::optional<QString> askOverStdio(qint64 id, const QString& kind, const QJsonObject& left,
                                    const QJsonObject& right, const QStringList& answers);

}  // namespace likeness::app
