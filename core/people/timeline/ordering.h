#pragma once

#include "core/people/timeline/order_questions.h"

namespace likeness::people {

/// Keeps each group's timeline, and the best question about it, up to date with the groups and the log.
/// What it works out for a group is kept until something that it depends on changes.
class Ordering {
public:
    struct Line : Lifetime {
        Rows rows;  ///< of the timeline's faces
    };

    /// `known` must outlive it.
    Ordering(const Knowledge& known, std::vector<Statement> log);

    void append(Statement statement);
    void setLog(std::vector<Statement> log);
    void facesChanged();

    /// Valid until the next call.
    const Line& line(int group);
    /// The best questions about different ones of `groups`, which come largest first.
    std::vector<Question> questions(const std::vector<int>& groups, const Aim& aim, int most);
    Chronology chronology();
    const std::vector<Conflict>& conflicts();

private:
    struct Kept {
        std::uint64_t fingerprint = 0;
        std::optional<Line> line;
        int lineFit = 0;
        std::optional<OrderCandidate> candidate;
        int candidateFit = 0;
        int top = 0;
        std::size_t askedAt = 0;  ///< the log's length when the candidate was found
    };

    void update();
    void refit();
    Kept& keptFor(int group);
    const OrderCandidate& candidateOf(int group, int top);
    int roughlyOpen(int group, int top) const;

    const Knowledge& known_;
    std::vector<Statement> log_;
    std::optional<Precedence> precedence_;
    AgeModel ages_;
    int surveyed_ = -1;
    std::optional<std::uint64_t> fittedTo_;
    int fits_ = 0;
    std::size_t scoredFrom_ = 0;          ///< how many comparisons the faces' scores rest on
    std::unordered_map<Row, Kept> kept_;  ///< by the group's first face
};

}  // namespace likeness::people
