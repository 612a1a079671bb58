#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace likeness::app {

/// Prints a question and reads standard input until `accept` takes a reply to it. A line that is no such
/// reply, or for which `accept` throws std::invalid_argument, gets an error. Returns false once the input is
/// closed.
bool askOverStdio(const QJsonObject& question, const std::function<void(const QJsonObject&)>& accept);

/// The same for a pair that is answered with one of `answers`, which it returns.
std::optional<QString> askOverStdio(qint64 id, const QString& kind, const QJsonObject& left,
                                    const QJsonObject& right, const QStringList& answers);

}  // namespace likeness::app
