#include "core/people/engine/engine.h"

#include <utility>

#include "core/people/engine/cache.h"
#include "core/people/engine/results.h"
#include "core/people/questions/chooser.h"
#include "core/people/questions/named_people.h"
#include "core/people/questions/paper.h"

namespace likeness::people {
namespace {

/// Those from `first` on that are `wanted`.
template <class Wanted>
std::vector<Statement> statementsOf(const std::vector<Entry>& log, std::size_t first, Wanted wanted) {
    std::vector<Statement> statements;
    for (std::size_t position = first; position < log.size(); ++position)
        if (wanted(log[position])) statements.emplace_back(log[position], position);
    return statements;
}

bool bearsOnGroups(const Entry& entry) {
    return !isAboutTime(entry.kind) || Lifespans::reads(entry.kind);
}

}  // namespace

class Engine::State {
public:
    State(const Options& options, std::vector<Entry> entries)
        : log(std::move(entries)),
          entriesRead(log.size()),
          grouper(options),
          known(grouper.known()),
          replay(grouper, statementsOf(log, 0, bearsOnGroups)),
          chooser(grouper),
          ordering(known, {}) {}

    /// The groups whose photos are worth putting in order or dating, the largest first.
    std::vector<int> groupsToOrder(std::optional<int> focus) {
        if (focus) return {*focus};
        if (toOrder) return *toOrder;
        std::vector<int>& groups = toOrder.emplace();
        for (int group = 0; group < known.partition.slots(); ++group)
            if (known.partition.size(group) > 0 && !known.isBystander(group)) groups.push_back(group);
        std::ranges::stable_sort(groups, std::greater{},
                                 [&](int group) { return known.partition.size(group); });
        return groups;
    }

    /// The next question, and then up to `most` − 1 that are likely to follow.
    std::vector<Question> questions(const Aim& aim, const std::vector<FaceId>& taken, int most) {
        std::optional<int> focus;
        if (aim.focus) {
            const Row row = known.table.find(*aim.focus);
            if (row == kNone || known.partition.groupOf(row) == kNone) return {};
            focus = known.partition.groupOf(row);
        }
        if (aim.strategy == Strategy::Paper && aim.goal != Goal::Years) return asPublished(aim, focus);
        if (aim.goal == Goal::People) return chooser.questions(aim, focus, taken, most);
        std::vector<int> groups = groupsToOrder(focus);
        // Where only a few people are looked at, those that others are busy with would use up the places.
        if (!known.effort.exhaustive && !focus) {
            const FacePicker picker(known, aim.answerer, taken);
            std::erase_if(groups, [&](int group) { return picker.isTakenGroup(group); });
        }
        std::vector<Question> found = ordering.questions(groups, aim, most + countOf(taken));
        std::erase_if(found, [&](const Question& question) {
            const std::vector<FaceId> faces = question.faces();
            return std::ranges::find_first_of(faces, taken) != faces.end();
        });
        return found;
    }

    std::vector<Question> asPublished(const Aim& aim, std::optional<int> focus) {
        const int top = aim.goal == Goal::Order ? 0 : std::max(aim.top, 1);
        const std::optional<Question> question =
            aim.goal == Goal::People ? nextOfClustering(known, focus, aim.answerer)
                                     : nextOfTournaments(known, log, groupsToOrder(focus), top);
        if (!question || std::ranges::count(aim.kinds, question->kind()) == 0) return {};
        return {*question};
    }

    std::vector<Statement> statementsOnTime(std::size_t first) const {
        return statementsOf(log, first, [&](const Entry& entry) {
            return isAboutTime(entry.kind) && known.isBelieved(entry);
        });
    }

    void rereadTimes() {
        careless = known.reliability.careless();
        ordering.setLog(statementsOnTime(0));
    }

    void groupsChanged() {
        toOrder.reset();
        ordering.groupsChanged();
        result.reset();
    }

    /// Takes in the entries that have been appended since.
    State& caughtUp() {
        const std::size_t first = std::exchange(entriesRead, log.size());
        for (Statement& statement : statementsOnTime(first)) ordering.append(std::move(statement));
        if (auto statements = statementsOf(log, first, bearsOnGroups); !statements.empty()) {
            replay.append(std::move(statements));
            if (careless != known.reliability.careless()) rereadTimes();
            groupsChanged();
        }
        return *this;
    }

    std::vector<Entry> log;
    std::size_t entriesRead;
    Grouper grouper;
    const Knowledge& known;
    Replay replay;
    Chooser chooser;
    Ordering ordering;
    std::vector<std::string> careless;  ///< whose answers `ordering` has not been given
    std::shared_ptr<const Result> result;
    std::optional<std::vector<int>> toOrder;
};

Engine::Engine(const Options& options, std::vector<Face> faces, std::vector<Entry> log,
               std::string_view cache)
    : state_(std::make_unique<State>(options, std::move(log))) {
    start(state_->grouper, state_->replay, std::move(faces), cache);
    state_->rereadTimes();
    state_->ordering.facesChanged();
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::addFaces(std::vector<Face> faces) {
    if (faces.empty()) return;
    state_->caughtUp().replay.addFaces(std::move(faces));
    state_->chooser.forget();
    state_->ordering.facesChanged();
    state_->groupsChanged();
}

void Engine::append(const Step& step) {
    state_->log.insert(state_->log.end(), step.begin(), step.end());
    state_->result.reset();
    if (!state_->known.effort.hurried) state_->caughtUp();
}

void Engine::setHurried(bool hurried) {
    if (hurried == state_->known.effort.hurried) return;
    state_->caughtUp().replay.setHurried(hurried);
    state_->chooser.forget();
    state_->ordering.facesChanged();
    state_->groupsChanged();
}

void Engine::setLog(std::vector<Entry> log) {
    state_->log = std::move(log);
    state_->entriesRead = state_->log.size();
    state_->replay.setLog(statementsOf(state_->log, 0, bearsOnGroups));
    state_->chooser.forget();
    state_->rereadTimes();
    state_->groupsChanged();
}

std::optional<Question> Engine::next(const Aim& aim, const std::vector<FaceId>& taken) {
    std::vector<Question> found = state_->caughtUp().questions(aim, taken, 1);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<FaceId> Engine::upcoming(const Aim& aim) {
    constexpr int kQuestionsAhead = 4;
    std::vector<FaceId> faces;
    for (const Question& question : state_->caughtUp().questions(aim, {}, kQuestionsAhead))
        std::ranges::copy(question.faces(), back_inserter(faces));
    return faces;
}

std::shared_ptr<const Result> Engine::result() {
    if (!state_->caughtUp().result)
        state_->result =
            std::make_shared<const Result>(resultOf(state_->known, state_->ordering, state_->log));
    return state_->result;
}

std::vector<NamedPerson> Engine::named() {
    return namedPeople(state_->caughtUp().known);
}

std::string Engine::cache() const {
    return cacheOf(state_->grouper, state_->replay);
}

}  // namespace likeness::people
