#pragma once

#include <deque>

#include "core/people/grouping/grouper.h"

namespace likeness::people {

/// Feeds the log to a Grouper one step at a time, so that the same log gives the same groups, and goes back
/// when steps are undone.
class Replay {
public:
    Replay(Grouper& grouper, std::vector<Statement> log) : grouper_(grouper), log_(std::move(log)) {}

    /// Groups the faces afresh, and goes through the whole log.
    void startOver();
    void addFaces(std::vector<Face> faces);
    void append(std::vector<Statement> statements);
    void setLog(std::vector<Statement> log);

    /// The groups as they are, and how far into the log that is.
    std::string snapshot() const;
    /// Returns false, and does nothing, if the log does not begin as it did at the snapshot.
    bool restore(ByteReader in);
    /// Takes the rest of the log.
    void catchUp();

private:
    Log taken() const { return Log(log_).first(taken_); }
    void takeUpTo(std::size_t count);
    void takeStep();

    Grouper& grouper_;
    std::vector<Statement> log_;
    std::size_t taken_ = 0;
    std::deque<std::string> history_;  ///< snapshots before the last few steps
};

/// The neighbours and groups as bytes, which spare the next start the search and the replay.
std::string cacheOf(const Grouper& grouper, const Replay& replay);

/// Gives a new Grouper its faces and takes the log, using whatever of the cache still holds.
void start(Grouper& grouper, Replay& replay, std::vector<Face> faces, std::string_view cache);

}  // namespace likeness::people
