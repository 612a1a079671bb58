#pragma once

#include <QJsonObject>

#include <functional>

#include "core/people/values/question.h"

/// Questions and answers as JSON. docs/reference/command-line.md describes it.
namespace likeness::album {

/// `side` describes one face to the answerer.
QJsonObject questionJson(const people::Question& question,
                         const std::function<QJsonObject(people::FaceId)>& side);

/// The answer in a reply to `question`. Throws people::UnfitAnswer.
people::Answer answerFrom(const QJsonObject& reply, const people::Question& question);

}  // namespace likeness::album
