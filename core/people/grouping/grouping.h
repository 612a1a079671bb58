#pragma once

#include <deque>

#include "core/people/grouping/appraisal.h"

namespace likeness::people {

/// Keeps the groups, and the best question about each, up to date with the faces and the log.
///
/// The groups are made once by resemblance. Each statement then changes only those that it concerns, and
/// every so often the metric is learned again and the groups are gone through. So the work for an answer does
/// not grow with the library, and replaying the log gives the same state.
class Grouping {
public:
    Grouping(Options options, std::vector<Face> faces, std::vector<Statement> log, std::string_view cache);

    void addFaces(std::vector<Face> faces);
    void append(Statement statement);
    void setLog(std::vector<Statement> log);

    const Knowledge& known() const { return known_; }
    /// With `focus`, about that group alone.
    std::optional<Question> next(std::optional<int> focus);
    /// The best questions about the next most promising groups.
    std::vector<Question> runnersUp(int most) const;

    std::string cache() const;

private:
    /// The state after the first `taken` statements.
    struct Snapshot {
        std::size_t taken;
        std::string bytes;
    };

    std::span<const Statement> taken() const { return std::span(log_).first(taken_); }
    void takeFaces(const Rows& rows);
    void welcomeBack(const Rows& wereMissing);
    void startOver();
    void catchUp();
    void takeUpTo(std::size_t count);
    void takeBack(std::span<const Statement> withdrawn);
    void readLog();
    void settle(Rows touched);

    void learn();
    void sweep();
    void findLargestGroups();
    void refresh(int group);
    const Review& appraise(int group);
    void appraiseAround(const std::vector<int>& groups);
    std::optional<int> mostPromising();

    std::string snapshot() const;
    void restore(std::string_view bytes);
    bool resume(std::string_view cache, std::vector<Face>& faces);
    std::uint64_t logHash(std::size_t count) const;

    Knowledge known_;
    std::vector<Statement> log_;
    std::size_t taken_ = 0;
    std::size_t sweptAt_ = 0;
    std::deque<Snapshot> history_;
    std::unordered_map<int, Review> reviews_;      ///< by group, while nothing has changed
    std::optional<std::optional<int>> promising_;  ///< mostPromising(), while nothing has changed
};

}  // namespace likeness::people
