#pragma once

#include <QCommandLineParser>

#include "core/common/io/failure.h"

namespace likeness::app {

/// A wrong call: the program exits with 2. Any other exception exits with 1.
class UsageError : public io::Failure {
public:
    using Failure::Failure;
};

/// One subcommand's options, with values checked as they are read.
class CommandLine : public QCommandLineParser {
public:
    CommandLine(const QString& name, const QString& summary, const QString& example);

    /// Exits after --help. Throws UsageError, also for too few or too many positional arguments.
    void read(const QStringList& arguments, int leastPositional, int mostPositional);

    qint64 integer(const QString& option, qint64 least, qint64 most) const;
    double number(const QString& option) const;
    /// The option's value in lower case, which must be one of `choices`.
    QString choice(const QString& option, const QStringList& choices) const;

    void addSeedOption();
    quint64 seed() const;

private:
    QString name_;
    QString example_;
};

/// Writes a line to standard output and flushes it. Throws where that fails.
void printLine(const QByteArray& line);
void printLine(const QJsonObject& object);
/// Writes a line to standard error.
void printMessage(const QString& message);

}  // namespace likeness::app
