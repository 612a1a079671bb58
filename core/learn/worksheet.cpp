#include "core/learn/worksheet.h"

#include "core/common/io/failure.h"
#include "core/learn/derivation.h"
#include "core/learn/hand_run.h"

namespace likeness::lessons {

void requireExercises(const Recording& recording) {
    if (!recording.result())
        throw io::Failure(
            QObject::tr("A worksheet needs a finished run. Let the class or the simulator finish it."));
    if (derive(recording).steps.empty())
        throw io::Failure(QObject::tr("A worksheet needs at least two items."));
}

std::vector<Exercise> exercisesOf(const Recording& recording) {
    requireExercises(recording);
    const Derivation derivation = derive(recording);
    std::vector<Exercise> exercises;
    QString given;
    for (const Derivation::Step& step : derivation.steps) {
        given += step.given;
        if (step.task.isEmpty()) {
            given += ' ';
            continue;
        }
        // The working is a fair measure of the room that a hand needs for it.
        const int room = std::clamp(static_cast<int>(step.working.size()) / 10, 5, 14);
        exercises.push_back({std::exchange(given, {}), step.lookUps, step.task, room, step.working});
    }
    exercises.back().answerTables = {derivation.table};
    for (Exercise& exercise : runsByHand(recording)) exercises.push_back(std::move(exercise));
    return exercises;
}

}  // namespace likeness::lessons
