#include "core/people/engine/replay.h"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <unordered_set>
#include <utility>

namespace likeness::people {
namespace {

/// Steps that undo restores exactly.
constexpr int kRecentSteps = 32;

std::uint64_t hashOf(Log log) {
    std::uint64_t hash = 0;
    for (const Statement& statement : log) hash = hashed(hash, statement.id);
    return hash;
}

std::int64_t stepsIn(Log log) {
    return std::ranges::count(log, false, &Statement::continuesStep);
}

}  // namespace

void Replay::startOver() {
    // Imported tags lead the log, and are taken in one go. So is a log that would take long to replay.
    taken_ = std::ranges::find_if(log_, [](const Statement& each) { return each.origin != Origin::Tag; }) -
             log_.begin();
    const int work = grouper_.family().table.size() + kTuning.facesAtOnce / 2;
    if (stepsIn(Log(log_).subspan(taken_)) * work >
        std::int64_t{kTuning.facesAtOnce} * kTuning.facesAtOnce / 2)
        taken_ = log_.size();
    history_.clear();
    grouper_.groupAll(taken());
    while (taken_ < log_.size()) takeStep();
}

void Replay::addFaces(std::vector<Face> faces) {
    const int dimension = grouper_.family().table.dimension();
    const Rows rows = grouper_.addFaces(std::move(faces));
    grouper_.findNeighbours(rows);
    history_.clear();
    if (dimension != grouper_.family().table.dimension() || grouper_.isOutgrownBy(rows))
        startOver();
    else
        grouper_.groupNew(rows, taken());
}

void Replay::append(std::vector<Statement> statements) {
    const bool isOneAnswerer = std::ranges::all_of(
        statements, [&](const Statement& each) { return each.answerer == statements.front().answerer; });
    std::ranges::move(statements, std::back_inserter(log_));
    // What several people answered at once has no order worth keeping.
    if (isOneAnswerer) return catchUp();
    takeUpTo(log_.size());
}

void Replay::setLog(std::vector<Statement> log) {
    const std::vector<Statement> old = std::exchange(log_, std::move(log));
    const std::size_t shared =
        std::ranges::mismatch(old, log_, {}, &Statement::id, &Statement::id).in1 - old.begin();
    if (shared == old.size()) {
        grouper_.weigh(taken());
        return catchUp();
    }
    while (!history_.empty()) {
        const bool restored = restore(ByteReader(history_.back()));
        history_.pop_back();
        if (restored) return catchUp();
    }

    std::unordered_set<std::int64_t> kept;
    for (const Statement& statement : Log(log_).subspan(shared)) kept.insert(statement.id);
    std::vector<Statement> withdrawn;
    for (const Statement& statement : Log(old).subspan(shared))
        if (!kept.contains(statement.id)) withdrawn.push_back(statement);
    if (stepsIn(withdrawn) > 1 && grouper_.canStartOver()) return startOver();
    taken_ = log_.size();
    grouper_.takeBack(taken(), withdrawn);
}

void Replay::catchUp() {
    const std::int64_t affordable = grouper_.family().budget.drains ? kRecentSteps : 1;
    if (stepsIn(Log(log_).subspan(taken_)) > affordable) takeUpTo(log_.size());
    while (taken_ < log_.size()) takeStep();
}

void Replay::takeStep() {
    std::size_t end = taken_ + 1;
    while (end < log_.size() && log_[end].continuesStep) ++end;
    takeUpTo(end);
}

void Replay::takeUpTo(std::size_t count) {
    // A large library's snapshots would cost too much; its undo is worked out from the statements.
    if (!grouper_.family().budget.drains)
        history_.clear();
    else if (stepsIn(Log(log_).subspan(count)) < kRecentSteps)
        history_.push_back(snapshot());
    if (countOf(history_) > kRecentSteps) history_.pop_front();
    const std::size_t before = std::exchange(taken_, count);
    grouper_.take(taken(), count - before);
}

std::string Replay::snapshot() const {
    ByteWriter out;
    out.putAll(taken_, hashOf(taken()));
    grouper_.save(out);
    return std::move(out.bytes);
}

bool Replay::restore(ByteReader in) {
    std::size_t count = 0;
    std::uint64_t hash = 0;
    in.getAll(count, hash);
    if (count > log_.size() || hash != hashOf(Log(log_).first(count))) return false;
    taken_ = count;
    grouper_.load(in);
    grouper_.weigh(taken());
    grouper_.weighCircumstances();
    return true;
}

}  // namespace likeness::people
