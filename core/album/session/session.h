#pragma once

#include <QtGlobal>

#include <map>

#include "core/people/values/question.h"

namespace likeness::album {

class Album;

/// What a guest answered on a phone or in a letter.
struct RemoteAnswer {
    people::Question question;
    people::Answer answer;
    std::string answerer;
    people::Origin origin = people::Origin::Answer;
};

/// Deals questions to whoever answers, and takes their answers. Each answerer has at most one question open,
/// and no two open questions are about the same face. It belongs to its album's thread.
class Session {
public:
    explicit Session(Album& album) : album_(album) {}

    /// Replaces the answerer's open question. Nothing when none is worth their time.
    std::optional<people::Question> next(people::Aim aim);

    /// The answer is on disk when this returns, and the question closed. Returns false if it was not open.
    /// Throws people::UnfitAnswer or io::Failure, and the question then stays open.
    bool answer(std::int64_t question, people::Answer answer);

    /// Records all or none, whether or not their questions are still open. Returns the numbers for
    /// Album::dropRemote(). It throws as answer() does. `replaced` is as for Album::applyRemote().
    /// `stories` are recorded with them.
    std::vector<qint64> answerRemotely(std::vector<RemoteAnswer> answers,
                                       const std::vector<qint64>& replaced = {},
                                       const std::vector<people::Statement>& stories = {});

    /// Makes it the answerer's open question, under a new id.
    people::Question reopen(people::Question question, const std::string& answerer);

    /// Withdraws the answerer's open question, as when they leave.
    void close(const std::string& answerer) { open_.erase(answerer); }
    /// Where next() has found nothing, more may then come.
    bool hasOpenQuestions() const { return !open_.empty(); }

    /// Records who a face is, as if "Who is this?" had been asked.
    void name(people::FaceId face, people::Name name, const std::string& answerer = {});

private:
    people::Step ownStepFor(const people::Question& question, people::Answer answer,
                            const std::string& answerer);

    Album& album_;
    std::map<std::string, people::Question> open_;  ///< by answerer
    std::int64_t lastId_ = 0;
};

}  // namespace likeness::album
