#pragma once

#include <memory>
#include <string_view>

#include "core/people/values/chronology.h"
#include "core/people/values/face.h"
#include "core/people/values/family_tree.h"
#include "core/people/values/question.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// Groups, orders and dates faces from a log of statements, and picks the next question.
/// It stores nothing: all follows from the faces, the log and the seed. Use it from one thread at a time.
class Engine {
public:
    /// `cache` is an earlier engine's `cache()`; a stale or broken one is ignored.
    Engine(const Options& options, std::vector<Face> faces, std::vector<Statement> log,
           std::string_view cache = {});
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// Takes in what a running scan has found. A face with a known id replaces the old one.
    void addFaces(std::vector<Face> faces);
    /// Those from which a photo without faces may borrow its year.
    void setRolls(std::vector<Roll> rolls);

    /// Groups all faces anew. The first tree comes with the options.
    void setTree(std::shared_ptr<const FamilyTree> tree);

    /// A step as it is to be stored: with the photos that its faces stand for, and each guest's surprise.
    Step prepared(Step step);
    /// Its statements need their ids. Steps wait until a question or the result is wanted, and those that
    /// have arrived by then are taken together.
    void append(const Step& step);
    /// Replaces the log, after an undo or a settled conflict.
    void setLog(std::vector<Statement> log);

    /// Nothing when no question is worth asking. It is not about `taken`, which others are being shown.
    std::optional<Question> next(const Aim& aim, const std::vector<FaceId>& taken = {});
    std::shared_ptr<const Result> result();
    std::vector<NamedPerson> named();
    /// How many are grouped with it, itself and guesses included. It is much quicker than result().
    int facesOfPersonWith(FaceId face);
    /// As Answerer::isBelieved, and much quicker than result().
    bool believes(const std::string& answerer);

    /// Derived data that is costly to compute, for the library to cache.
    std::string cache();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace likeness::people
