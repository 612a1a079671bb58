#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "tests/support/paths.h"

namespace likeness::test {

/// One run of `likeness`, without a display.
class Program : public QProcess {
public:
    explicit Program(const QStringList& arguments, const QString& shellPrefix = {}) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LIKENESS_MODELS"})
            variables.remove(name);
        setProcessEnvironment(variables);
        start("sh", QStringList{"-c", shellPrefix + "exec \"$@\"", "sh", test::program()} + arguments);
    }
    ~Program() override {
        kill();
        waitForFinished();
    }

    /// The exit status; -1 for a crash.
    int finish() {
        closeWriteChannel();
        waitForFinished(kPatienceMs);
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }

    /// Empty once the program has ended.
    QJsonObject readObject() {
        while (!canReadLine() && waitForReadyRead(kPatienceMs)) {
        }
        return QJsonDocument::fromJson(readLine()).object();
    }

    void answer(const QJsonObject& question, const QString& word) {
        write(QJsonDocument(QJsonObject{{"id", question["id"]}, {"answer", word}})
                  .toJson(QJsonDocument::Compact) +
              '\n');
        waitForBytesWritten();
    }

private:
    static constexpr int kPatienceMs = 300'000;
};

}  // namespace likeness::test
