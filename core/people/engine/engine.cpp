#include "core/people/engine/engine.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/people/engine/replay.h"
#include "core/people/engine/results.h"
#include "core/people/engine/surprise.h"
#include "core/people/questions/chooser.h"
#include "core/people/questions/face_picker.h"

namespace likeness::people {

class Engine::State {
public:
    State(const Options& options, std::vector<Statement> log)
        : grouper(options),
          family(grouper.family()),
          replay(grouper, std::move(log)),
          chooser(family, sources()) {}

    /// Takes in the steps that have been appended since.
    State& caughtUp() {
        if (waiting.empty()) return *this;
        noteTimesIn(waiting);
        const std::vector<int> disbelieved = family.belief.disbelieved();
        replay.append(std::exchange(waiting, {}));
        if (disbelieved != family.belief.disbelieved()) noteTimesIn(family.log);
        familyChanged();
        return *this;
    }

    /// The years are worked out only for those who want them, which a question about who is who does not.
    void updateYears(int faces) {
        if (std::exchange(hasNewFaces, false)) {
            times.readFiles();
            estimate.facesChanged();
        }
        if (std::exchange(hasNewTimes, false)) estimate.markStale(times.readLog(rolls));
        if (yearsUpdatedFor >= faces) return;
        estimate.update(faces);
        yearsUpdatedFor = family.budget.drains ? INT_MAX : faces;
        chooser.familyChanged();
    }

    /// Puts the people whose times the statements concern at the front of the estimate's queue.
    void noteTimesIn(Log statements) {
        for (const Statement& statement : statements) {
            if (statement.isAboutIdentity() || statement.isRemark()) continue;
            hasNewTimes = true;
            for (const FaceId face : family.facesConcernedBy(statement))
                if (const Row row = family.table.find(face); row != kNone)
                    estimate.markStale(family.table.photoOf(row).faces);
        }
    }

    void familyChanged() {
        yearsUpdatedFor = 0;
        chooser.familyChanged();
        result.reset();
    }

    void facesChanged() {
        hasNewFaces = hasNewTimes = true;
        chooser.forget();
        familyChanged();
    }

    Grouper grouper;
    const FamilyModel& family;
    Replay replay;
    StatedTimes times{family};
    YearEstimate estimate{family, times};
    Chooser chooser;
    std::vector<Statement> waiting;
    std::vector<Roll> rolls;
    std::shared_ptr<const Result> result;
    bool hasNewFaces = true;
    bool hasNewTimes = true;
    int yearsUpdatedFor = 0;  ///< the largest budget since the last change

private:
    std::vector<std::unique_ptr<QuestionSource>> sources() const {
        auto all = identitySources(grouper);
        all.push_back(timeSource(times, estimate));
        return all;
    }
};

Engine::Engine(const Options& options, std::vector<Face> faces, std::vector<Statement> log,
               std::string_view cache)
    : state_(std::make_unique<State>(options, std::move(log))) {
    start(state_->grouper, state_->replay, std::move(faces), cache);
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::addFaces(std::vector<Face> faces) {
    if (faces.empty()) return;
    state_->caughtUp().replay.addFaces(std::move(faces));
    state_->facesChanged();
}

void Engine::setRolls(std::vector<Roll> rolls) {
    if (rolls == state_->rolls) return;
    state_->rolls = std::move(rolls);
    state_->hasNewTimes = true;
    state_->familyChanged();
}

void Engine::setTree(std::shared_ptr<const FamilyTree> tree) {
    state_->caughtUp().grouper.setTree(std::move(tree));
    state_->replay.startOver();
    state_->estimate.markAllStale();
    state_->facesChanged();
}

Step Engine::prepared(Step step) {
    const FamilyModel& family = state_->family;
    const auto photoWith = [&](FaceId face) {
        const Row row = family.table.find(face);
        return row == kNone ? 0 : family.table.photoOf(row).id;
    };
    for (Statement& statement : step) {
        statement.continuesStep = &statement != &step.front();
        if (auto* order = std::get_if<Order>(&statement.content)) {
            order->newer = photoWith(order->newerFace);
            order->older = photoWith(order->olderFace);
        }
        if (auto* dating = std::get_if<Dating>(&statement.content); dating && dating->photos.empty())
            dating->photos = {photoWith(dating->shown)};
        if (!statement.isGuestsAnswer()) continue;
        if (!statement.isAboutIdentity()) state_->updateYears(family.budget.faces);
        statement.surprise = statement.isAboutIdentity()
                                 ? surpriseOfIdentity(family, statement)
                                 : surpriseOfTime(family, state_->estimate, statement);
    }
    return step;
}

void Engine::append(const Step& step) {
    state_->waiting.insert(state_->waiting.end(), step.begin(), step.end());
}

void Engine::setLog(std::vector<Statement> log) {
    State& state = state_->caughtUp();
    const auto [gone, come] =
        std::ranges::mismatch(state.family.log, log, {}, &Statement::id, &Statement::id);
    state.noteTimesIn({gone, state.family.log.end()});
    state.noteTimesIn({come, log.end()});
    state.replay.setLog(std::move(log));
    state.hasNewTimes = true;
    state.chooser.forget();
    state.familyChanged();
}

std::optional<Question> Engine::next(const Aim& aim, const std::vector<FaceId>& taken) {
    state_->grouper.setBudget(countOf(taken));
    const FamilyModel& family = state_->caughtUp().family;
    std::optional<int> focus;
    if (aim.focus) {
        const Row row = family.table.find(*aim.focus);
        if (row == kNone || family.partition.groupOf(row) == kNone) return std::nullopt;
        focus = family.partition.groupOf(row);
    }
    if (aim.strategy == Strategy::Paper && aim.goal != Goal::Years)
        return nextAsPublished(family, aim, focus);
    if (aim.goal != Goal::People) state_->updateYears(family.budget.faces);
    return state_->chooser.next(aim, focus, taken);
}

std::shared_ptr<const Result> Engine::result() {
    State& state = state_->caughtUp();
    if (state.result) return state.result;
    state.updateYears(kTuning.facesAtOnce);
    Result made = resultOf(state.family, state.times, state.estimate);
    borrowYears(made, state.rolls);
    return state.result = std::make_shared<const Result>(std::move(made));
}

std::vector<NamedPerson> Engine::named() {
    // Guests' answers only add names, so they can go on waiting to be taken together.
    if (!std::ranges::all_of(state_->waiting, &Statement::isGuestsAnswer)) state_->caughtUp();
    std::vector<NamedPerson> people = namedPeople(state_->family);
    for (const Statement& statement : state_->waiting)
        if (const auto* said = statement.as<Naming>();
            said && std::ranges::count(people, said->person, &NamedPerson::identity) == 0)
            people.push_back({said->name, said->person, said->face, said->folded});
    return people;
}

int Engine::facesOfPersonWith(FaceId face) {
    const FamilyModel& family = state_->caughtUp().family;
    const Row row = family.table.find(face);
    const int group = row == kNone ? kNone : family.partition.groupOf(row);
    return group == kNone ? 0 : family.partition.size(group);
}

bool Engine::believes(const std::string& answerer) {
    return state_->caughtUp().family.belief.of(answerer).care().isCarefulNow();
}

std::string Engine::cache() {
    return cacheOf(state_->caughtUp().grouper, state_->replay);
}

}  // namespace likeness::people
