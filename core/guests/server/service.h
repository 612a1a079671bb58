#pragma once

#include "core/guests/server/response.h"

namespace likeness::guests {

/// A request from a guest who has joined and keeps to the limits.
struct Call {
    enum class Kind { Question, Answer, Undo, Tell, Picture };

    Kind kind = Kind::Question;
    QString guest;
    QJsonObject body = {};   ///< of an answer, an undo or a story
    QString picture = {};    ///< what follows kPicturePath
    bool mayBeHeld = false;  ///< the guest knows that they must wait, so the reply can wait for a question
};

constexpr auto kPicturePath = "api/picture/";

/// What an invitation is to: a family's album, or a class's run.
class Service {
public:
    virtual ~Service() = default;

    /// It is called on the server's thread, and must neither block nor throw.
    virtual void serve(const Call& call, const Respond& respond) = 0;
};

}  // namespace likeness::guests
