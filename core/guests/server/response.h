#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include <functional>

namespace likeness::guests {

enum class Status {
    Ok = 200,
    BadRequest = 400,
    Unauthorised = 401,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    TooManyRequests = 429,
    Failed = 500,
    Unavailable = 503,
};

struct Response {
    Status status = Status::Ok;
    QByteArray type;
    QByteArray body;

    static Response json(const QJsonObject& object, Status status = Status::Ok) {
        return {status, "application/json", QJsonDocument(object).toJson(QJsonDocument::Compact)};
    }
    static Response jpeg(const QByteArray& picture) { return {Status::Ok, "image/jpeg", picture}; }
    /// The guest reads the message, so it must name no file.
    static Response refusal(Status status, const QString& message) {
        return json({{"type", "error"}, {"message", message}}, status);
    }
};

/// Call it once, from any thread. It does nothing once the server has stopped.
using Respond = std::function<void(const Response&)>;

}  // namespace likeness::guests
