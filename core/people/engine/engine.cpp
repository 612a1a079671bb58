#include "core/people/engine/engine.h"

#include <tuple>

#include "core/people/grouping/grouping.h"
#include "core/people/questions/paper.h"
#include "core/people/timeline/ordering.h"

namespace likeness::people {
namespace {

std::vector<Statement> statementsOf(const std::vector<Entry>& log, bool aboutOrder) {
    std::vector<Statement> statements;
    for (std::size_t position = 0; position < log.size(); ++position)
        if (isAboutTime(log[position].kind) == aboutOrder) statements.emplace_back(log[position], position);
    return statements;
}

bool isBystander(const Knowledge& known, const Rows& faces) {
    constexpr std::size_t kCrowd = 6;
    return faces.size() <= 2 && std::ranges::all_of(faces, [&](Row row) {
               const bool onceInACrowd = faces.size() == 1 && known.table.photoOf(row).faces.size() >= kCrowd;
               return known.constraints.name(row) == kNone && known.constraints.blockSize(row) == 1 &&
                      (onceInACrowd || isInBackground(known.table, row));
           });
}

}  // namespace

class Engine::State {
public:
    State(Options options, std::vector<Face> faces, std::vector<Entry> entries, std::string_view cache)
        : log(std::move(entries)),
          grouping(options, std::move(faces), statementsOf(log, false), cache),
          known(grouping.known()),
          ordering(known, statementsOf(log, true)) {}

    std::optional<int> groupWith(FaceId face) const {
        const Row row = known.table.find(face);
        if (row == kNone || known.partition.groupOf(row) == kNone) return std::nullopt;
        return known.partition.groupOf(row);
    }

    /// The groups whose order is worth asking about, the largest first.
    std::vector<int> groupsToOrder(std::optional<int> focus) {
        if (focus) return {*focus};
        if (toOrder) return *toOrder;
        std::vector<int>& groups = toOrder.emplace();
        for (int group = 0; group < known.partition.slots(); ++group)
            if (known.partition.size(group) > 1 && !isBystander(known, known.partition.faces(group)))
                groups.push_back(group);
        std::ranges::stable_sort(groups, std::greater{},
                                 [&](int group) { return known.partition.size(group); });
        return groups;
    }

    /// The next question, and then up to `most` − 1 that are likely to follow.
    std::vector<Question> questions(const Aim& aim, int most) {
        const std::optional<int> focus = aim.focus ? groupWith(*aim.focus) : std::nullopt;
        if (aim.focus && !focus) return {};
        const int top = aim.goal == Goal::Order ? 0 : std::max(aim.top, 1);
        std::optional<Question> first;
        if (aim.strategy == Strategy::Paper)
            first = aim.goal == Goal::People ? nextOfClustering(known, focus)
                                             : nextOfTournaments(known, log, groupsToOrder(focus), top);
        else if (aim.goal != Goal::People)
            return ordering.questions(groupsToOrder(focus), aim, most);
        else if (most > 1 && !focus)
            return grouping.runnersUp(most);
        else
            first = grouping.next(focus);
        return first ? std::vector{std::move(*first)} : std::vector<Question>{};
    }

    Person personOf(int group) {
        const Ordering::Line& line = ordering.line(group);
        const Row anchor = anchorOf(known, group);
        Person person;
        static_cast<Lifetime&>(person) = line;
        person.id = person.anchor = known.table[anchor].id;
        person.bystander = isBystander(known, line.rows);
        if (const Row bearer = nameBearer(known, line.rows); bearer != kNone)
            person.name = known.constraints.nameText(known.constraints.name(bearer));
        // One face is confirmed as itself, but not as the centre of a guess.
        const bool hasCore = known.constraints.blockSize(anchor) > 1 || line.rows.size() == 1;
        for (std::size_t i = 0; i < line.rows.size(); ++i) {
            person.id = std::min(person.id, line.timeline[i].face);
            person.timeline[i].confirmedMember =
                hasCore && known.constraints.block(line.rows[i]) == known.constraints.block(anchor);
        }
        return person;
    }

    Result makeResult() {
        Result made;
        static_cast<Chronology&>(made) = ordering.chronology();
        for (int group = 0; group < known.partition.slots(); ++group)
            if (known.partition.size(group) > 0) made.people.push_back(personOf(group));
        std::ranges::sort(made.people, {}, [](const Person& person) {
            return std::tuple(person.bystander, -countOf(person.timeline), person.id);
        });
        for (Row row = 0; row < known.table.size(); ++row)
            if (known.constraints.ignored(row)) made.ignored.push_back(known.table[row].id);
        std::ranges::sort(made.ignored);
        made.conflicts = known.constraints.conflicts();
        const std::vector<Conflict>& circles = ordering.conflicts();
        made.conflicts.insert(made.conflicts.end(), circles.begin(), circles.end());
        return made;
    }

    std::vector<Entry> log;
    Grouping grouping;
    const Knowledge& known;
    Ordering ordering;
    std::shared_ptr<const Result> result;
    std::optional<std::vector<int>> toOrder;
};

Engine::Engine(Options options, std::vector<Face> faces, std::vector<Entry> log, std::string_view cache)
    : state_(std::make_unique<State>(options, std::move(faces), std::move(log), cache)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::addFaces(std::vector<Face> faces) {
    if (faces.empty()) return;
    state_->grouping.addFaces(std::move(faces));
    state_->ordering.facesChanged();
    state_->toOrder.reset();
    state_->result.reset();
}

void Engine::append(const Step& step) {
    for (const Entry& entry : step) {
        Statement statement(entry, state_->log.size());
        state_->log.push_back(entry);
        if (isAboutTime(entry.kind)) {
            state_->ordering.append(std::move(statement));
        } else {
            state_->grouping.append(std::move(statement));
            state_->toOrder.reset();
        }
    }
    state_->result.reset();
}

void Engine::setLog(std::vector<Entry> log) {
    state_->log = std::move(log);
    state_->grouping.setLog(statementsOf(state_->log, false));
    state_->ordering.setLog(statementsOf(state_->log, true));
    state_->toOrder.reset();
    state_->result.reset();
}

std::optional<Question> Engine::next(const Aim& aim, const std::vector<FaceId>& /*taken*/) {
    std::vector<Question> found = state_->questions(aim, 1);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<NamedPerson> Engine::named() {
    std::vector<NamedPerson> found;
    for (const Person& person : result()->people)
        if (!person.name.empty()) found.push_back({person.name, person.identity, person.anchor});
    return found;
}

std::vector<FaceId> Engine::upcoming(const Aim& aim) {
    std::vector<FaceId> faces;
    for (const Question& question : state_->questions(aim, 4))
        std::ranges::copy(question.faces(), back_inserter(faces));
    return faces;
}

std::shared_ptr<const Result> Engine::result() {
    if (!state_->result) state_->result = std::make_shared<const Result>(state_->makeResult());
    return state_->result;
}

std::vector<Candidate> Engine::moreOf(PersonId person, int most) {
    const std::optional<int> group = state_->groupWith(person);
    return group ? candidatesFor(state_->known, *group, most) : std::vector<Candidate>{};
}

std::string Engine::cache() const {
    return state_->grouping.cache();
}

}  // namespace likeness::people
