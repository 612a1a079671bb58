#pragma once

#include <map>
#include <set>
#include <tuple>

#include "core/people/engine/engine.h"
#include "tests/core/people/statements.h"

namespace likeness::people {

/// Faces with the truth about them.
struct LabelledAlbum {
    struct Label {
        int person = 0;
        int age = 0;
    };
    std::vector<Face> faces;
    std::map<FaceId, Label> labels;  ///< a face without one is nobody of interest
};

struct Scores {
    double precision = 0;  ///< BCubed, over the labelled faces
    double f = 0;
    double newestRight = 0;   ///< the share of people
    double pairsInOrder = 0;  ///< of one person's pairs that are in one group and differ in age
};

/// An ignored face counts as a group of its own.
Scores scoresOf(const LabelledAlbum& album, const Result& result);

/// Somebody who knows the truth, answering an engine's questions. They get the share `slip` of the pairs
/// wrong, always the same ones. Throws std::logic_error if shown a pair twice, or two faces of one photo.
class Sitting {
public:
    explicit Sitting(LabelledAlbum labelled, Options chosen = {}, double slip = 0);

    /// Until `total` answers have been given in all. Returns whether the engine was done by then.
    bool answerUntil(int total, const Aim& aim = {});
    Choice replyTo(const Question& question);
    void record(const Statement& statement);
    void apply(const Step& step);

    int answers() const { return static_cast<int>(shown_.size()); }
    Scores scores() { return scoresOf(album, *engine.result()); }

    LabelledAlbum album;
    Options options;
    Engine engine;
    std::vector<Statement> log;

private:
    double slip_;
    std::int64_t lastId_ = 0;
    std::map<FaceId, PhotoId> photos_;
    std::set<std::tuple<std::string_view, FaceId, FaceId>> shown_;
};

}  // namespace likeness::people
