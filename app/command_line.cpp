#include "app/command_line.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <cstdio>
#include <cstring>

namespace likeness::app {

CommandLine::CommandLine(const QString& name, const QString& summary, const QString& example)
    : name_(name), example_(example) {
    setApplicationDescription(summary);
    addOption({{"h", "help"}, QObject::tr("Show this help.")});
}

void CommandLine::read(const QStringList& arguments, int leastPositional, int mostPositional) {
    if (!parse(QStringList("likeness") + arguments)) throw UsageError(errorText());
    if (isSet("help")) {
        QString help = helpText();
        help.replace(0, help.indexOf(" ["), QObject::tr("Usage: likeness %1").arg(name_).trimmed());
        printLine(QObject::tr("%1\nExample:\n  %2").arg(help, example_).toUtf8());
        std::exit(0);
    }
    const QStringList given = positionalArguments();
    if (given.size() < leastPositional)
        throw UsageError(QObject::tr("An argument is missing. Example: %1").arg(example_));
    if (given.size() > mostPositional)
        throw UsageError(QObject::tr("Unexpected argument '%1'.").arg(given[mostPositional]));
}

qint64 CommandLine::integer(const QString& option, qint64 least, qint64 most) const {
    bool valid = false;
    const qint64 result = value(option).toLongLong(&valid);
    if (!valid || result < least || result > most)
        throw UsageError(QObject::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                             .arg(option, QString::number(least), QString::number(most), value(option)));
    return result;
}

double CommandLine::number(const QString& option) const {
    bool valid = false;
    const double result = value(option).toDouble(&valid);
    if (!valid || !std::isfinite(result))
        throw UsageError(
            QObject::tr("--%1 takes a number such as 0.5, not '%2'.").arg(option, value(option)));
    return result;
}

QString CommandLine::choice(const QString& option, const QStringList& choices) const {
    QString result = value(option).toLower();
    if (!choices.contains(result))
        throw UsageError(
            QObject::tr("--%1 takes one of %2, not '%3'.").arg(option, choices.join(", "), value(option)));
    return result;
}

void CommandLine::addSeedOption() {
    addOption({"seed", QObject::tr("The seed of every random choice (default 1)."), "N", "1"});
}

quint64 CommandLine::seed() const {
    return integer("seed", 0, std::numeric_limits<qint64>::max());
}

void printLine(const QByteArray& line) {
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw io::Failure(QObject::tr("Cannot write to standard output: %1").arg(std::strerror(errno)));
}

void printLine(const QJsonObject& object) {
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printMessage(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

}  // namespace likeness::app
