#pragma once

#include "core/crowd/event.h"
#include "core/learn/scene.h"
#include "core/teaching/words.h"

namespace likeness::lessons {

/// A step that is not an answer.
enum class Milestone {
    TournamentDrawn,
    WinnerTaken,
    HeatsDrawn,
    HeatsDecided,
    SweepBegan,
    ClusterFormed,
    PassBegan,
    IntervalsHalved,
    Collapsed,
    Finished
};
/// What a line of pseudocode can stand for.
using StepKind = std::variant<crowd::Purpose, Milestone>;

/// A null event is the result's step.
StepKind kindOfStep(const crowd::Event* event);

/// A lesson's words. A dagger marks what goes beyond the published algorithms.
struct LessonText {
    struct Line {
        int indent;
        QString text;
        std::vector<StepKind> kinds{};
    };

    QString name;
    QString title;
    QString summary;
    std::vector<Line> pseudocode;

    std::vector<teaching::CodeLine> code() const;
    /// -1 where no line stands for the kind.
    int lineFor(StepKind kind) const;
};

LessonText textOf(Lesson lesson);

}  // namespace likeness::lessons
