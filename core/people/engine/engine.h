#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/people/values/options.h"
#include "core/people/values/question.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// Groups and orders faces from a log of answers and edits, and picks the next question.
/// It stores nothing: all follows from the faces, the log and the seed. Use it from one thread at a time.
class Engine {
public:
    /// `cache` is an earlier engine's `cache()`; a stale or broken one is ignored.
    Engine(const Options& options, std::vector<Face> faces, std::vector<Entry> log,
           std::string_view cache = {});
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// Takes in what a running scan has found. A face with a known id replaces the old one.
    void addFaces(std::vector<Face> faces);
    void append(const Step& step);
    /// Replaces the log, after an undo or a settled conflict.
    void setLog(std::vector<Entry> log);
    /// For while so many answer that no step can have the usual care. Steps then wait until a question or the
    /// result is wanted, and are taken together; and next() may give up before it has looked everywhere.
    void setHurried(bool hurried);

    /// Nothing when no question is worth asking. It is not about `taken`, which others are being shown.
    std::optional<Question> next(const Aim& aim, const std::vector<FaceId>& taken = {});
    /// Faces likely to be shown after the next question, to preload.
    std::vector<FaceId> upcoming(const Aim& aim);
    std::shared_ptr<const Result> result();
    std::vector<NamedPerson> named();

    /// Derived data that is costly to compute, for the library to cache.
    std::string cache() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace likeness::people
