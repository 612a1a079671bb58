#pragma once

#include <QObject>

#include "core/guests/server/service.h"
#include "core/learn/class_poll.h"
#include "ui/learn/frame.h"

namespace likeness::ui::learn {

/// A class's run, as a service for an invitation. It works on the window's thread, which draws the items.
class ClassService : public QObject, public guests::Service {
public:
    void serve(const guests::Call& call, const guests::Respond& respond) override;

    /// Null while there is no run to answer.
    void follow(SharedRecording recording);
    lessons::ClassPoll& poll() { return poll_; }

private:
    struct Waiting {
        QString student;
        guests::Respond respond;
    };

    /// Keeps the request for a moment, so that the student gets a new round's question as it begins.
    void hold(const Waiting& waiting);
    void dealToWaiting();
    guests::Response question(const QString& student);
    guests::Response answer(const QString& student, const QJsonObject& reply);
    guests::Response picture(const QString& student, const QString& name);
    QJsonObject sideOf(crowd::Item item, const QString& picture) const;

    SharedRecording recording_;
    lessons::ClassPoll poll_;
    std::map<crowd::Item, QByteArray> pictures_;
    std::map<qint64, Waiting> waiting_;
    qint64 holds_ = 0;
};

}  // namespace likeness::ui::learn
