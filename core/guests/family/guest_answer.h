#pragma once

#include <QJsonObject>

#include "core/people/values/question.h"

namespace likeness::guests {

/// The answer in a reply from a phone or a letter. Throws people::UnfitAnswer.
people::Answer guestAnswer(const QJsonObject& reply, const people::Question& question);

}  // namespace likeness::guests
