#include "core/people/engine/replay.h"

#include <utility>

namespace likeness::people {
namespace {

/// Steps that undo restores exactly. More than this many at once are taken in one go.
constexpr int kRecentSteps = 32;
/// Steps times faces that can be replayed in a second or two.
constexpr std::int64_t kMostReplayed = 2'500'000;
constexpr int kFacesForOverhead = 1000;

std::uint64_t hashOf(Log log) {
    std::uint64_t hash = 0;
    for (const Statement& statement : log) hash = hashed(hash, statement.hash);
    return hash;
}

std::int64_t stepsIn(Log log) {
    return std::ranges::count(log, false, [](const Statement& each) { return each.entry.continuesStep; });
}

}  // namespace

void Replay::startOver() {
    // Imported tags lead the log, and are taken in one go. So is a log that would take long to replay.
    const auto isTag = [](const Statement& statement) { return statement.entry.kind == EntryKind::Tag; };
    taken_ = std::ranges::find_if_not(log_, isTag) - log_.begin();
    if (stepsIn(Log(log_).subspan(taken_)) * (grouper_.known().table.size() + kFacesForOverhead) >
        kMostReplayed)
        taken_ = log_.size();
    history_.clear();
    grouper_.groupAll(taken());
    while (taken_ < log_.size()) takeStep();
}

void Replay::addFaces(std::vector<Face> faces) {
    const int dimension = grouper_.known().table.dimension();
    const Rows rows = grouper_.addFaces(std::move(faces));
    grouper_.findNeighbours(rows);
    history_.clear();
    if (dimension != grouper_.known().table.dimension() || grouper_.isOutgrownBy(rows))
        startOver();
    else
        grouper_.groupNew(rows, taken());
}

void Replay::append(std::vector<Statement> statements) {
    std::ranges::move(statements, std::back_inserter(log_));
    catchUp();
}

void Replay::setLog(std::vector<Statement> log) {
    const std::vector<Statement> old = std::exchange(log_, std::move(log));
    const std::size_t shared =
        std::ranges::mismatch(old, log_, {}, &Statement::hash, &Statement::hash).in1 - old.begin();
    if (shared == old.size()) {
        grouper_.weigh(taken());  // the positions in the whole log may have shifted
        return catchUp();
    }
    while (!history_.empty()) {
        const bool restored = restore(history_.back());
        history_.pop_back();
        if (restored) return catchUp();
    }
    std::unordered_multiset<std::uint64_t> kept;
    for (const Statement& statement : Log(log_).subspan(shared)) kept.insert(statement.hash);
    std::vector<Statement> withdrawn;
    for (const Statement& statement : Log(old).subspan(shared))
        if (!kept.extract(statement.hash)) withdrawn.push_back(statement);
    if (stepsIn(withdrawn) > 1 && grouper_.known().effort.canStartOver) return startOver();
    taken_ = log_.size();
    grouper_.takeBack(taken(), withdrawn);
}

void Replay::setHurried(bool hurried) {
    history_.clear();
    grouper_.setHurried(hurried, taken());
}

void Replay::catchUp() {
    if (stepsIn(Log(log_).subspan(taken_)) > (grouper_.known().effort.hurried ? 1 : kRecentSteps))
        takeUpTo(log_.size());
    while (taken_ < log_.size()) takeStep();
}

void Replay::takeStep() {
    std::size_t end = taken_ + 1;
    while (end < log_.size() && log_[end].entry.continuesStep) ++end;
    takeUpTo(end);
}

void Replay::takeUpTo(std::size_t count) {
    // A large library's snapshots would cost too much; its undo is worked out from the statements.
    if (grouper_.known().effort.exhaustive && stepsIn(Log(log_).subspan(count)) < kRecentSteps)
        history_.push_back(snapshot());
    if (countOf(history_) > kRecentSteps) history_.pop_front();
    const std::size_t before = std::exchange(taken_, count);
    grouper_.take(taken(), count - before);
}

std::string Replay::snapshot() const {
    ByteWriter out;
    out.put(taken_);
    out.put(hashOf(taken()));
    grouper_.save(out);
    return std::move(out.bytes);
}

bool Replay::restore(std::string_view snapshot) {
    ByteReader in(snapshot);
    std::size_t count = 0;
    std::uint64_t hash = 0;
    in.get(count);
    in.get(hash);
    if (count > log_.size() || hash != hashOf(Log(log_).first(count))) return false;
    taken_ = count;
    grouper_.load(in);
    grouper_.weigh(taken());
    return true;
}

}  // namespace likeness::people
