#include "app/protocol.h"

#include <QJsonDocument>

#include <iostream>

#include "app/command_line.h"

namespace likeness::app {

bool askOverStdio(const QJsonObject& question, const std::function<void(const QJsonObject&)>& accept) {
    printLine(question);
    const qint64 id = question["id"].toInteger();
    for (std::string text; std::getline(std::cin, text);) {
        const QByteArray line = QByteArray::fromStdString(text).trimmed();
        if (line.isEmpty()) continue;
        const QJsonDocument reply = QJsonDocument::fromJson(line);
        QString problem;
        if (!reply.isObject()) {
            problem = QObject::tr(R"(Expected a JSON object such as {"id":%1,"answer":"unsure"}.)").arg(id);
        } else if (reply["id"].toInteger(-1) != id) {
            problem = QObject::tr("The open question has the id %1.").arg(id);
        } else {
            try {
                accept(reply.object());
                return true;
            } catch (const std::invalid_argument& unfit) {
                problem = QString::fromUtf8(unfit.what());
            }
        }
        printLine(QJsonObject{{"type", "error"}, {"message", problem}});
    }
    return false;
}

std::optional<QString> askOverStdio(qint64 id, const QString& kind, const QJsonObject& left,
                                    const QJsonObject& right, const QStringList& answers) {
    std::optional<QString> word;
    askOverStdio(
        {{"type", "question"}, {"id", id}, {"kind", kind}, {"left", left}, {"right", right}},
        [&](const QJsonObject& reply) {
            const QString answer = reply["answer"].toString().trimmed().toLower();
            if (!answers.contains(answer))
                throw std::invalid_argument(
                    QObject::tr("The answer must be one of %1.").arg(answers.join(", ")).toStdString());
            word = answer;
        });
    return word;
}

}  // namespace likeness::app
