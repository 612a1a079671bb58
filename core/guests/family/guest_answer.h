#pragma once

#include <QJsonObject>

#include "core/guests/family/words/said_name.h"
#include "core/people/values/question.h"

namespace likeness::guests {

struct GuestAnswer {
    people::Answer answer;
    /// Their words about the question's photo, where the answer does not hold them all.
    QString words = {};
    people::Story::Topic topic = people::Story::Topic::Story;
};

/// The answer in a reply from a phone. Words that plainly name nobody answer "unsure". Throws
/// people::UnfitAnswer.
GuestAnswer guestAnswer(const QJsonObject& reply, const people::Question& question,
                        const KnownPeople& known = {}, const people::Name& self = {});

}  // namespace likeness::guests
