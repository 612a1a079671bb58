#include "app/protocol.h"

#include <QJsonDocument>

#include <iostream>

#include "app/command_line.h"

namespace likeness::app {

std::optional<QString> askOverStdio(qint64 id, const QString& kind, const QJsonObject& left,
                                    const QJsonObject& right, const QStringList& answers) {
    printLine(
        QJsonObject{{"type", "question"}, {"id", id}, {"kind", kind}, {"left", left}, {"right", right}});
    for (std::string text; std::getline(std::cin, text);) {
        const QByteArray line = QByteArray::fromStdString(text).trimmed();
        if (line.isEmpty()) continue;
        const QJsonDocument reply = QJsonDocument::fromJson(line);
        const QString answer = reply["answer"].toString().trimmed().toLower();
        QString problem;
        if (!reply.isObject())
            problem = QObject::tr(R"(Expected a JSON object such as {"id":%1,"answer":"%2"}.)")
                          .arg(id)
                          .arg(answers[0]);
        else if (reply["id"].toInteger(-1) != id)
            problem = QObject::tr("The open question has the id %1.").arg(id);
        else if (!answers.contains(answer))
            problem = QObject::tr("The answer must be one of %1.").arg(answers.join(", "));
        else
            return answer;
        printLine(QJsonObject{{"type", "error"}, {"message", problem}});
    }
    return std::nullopt;
}

}  // namespace likeness::app
