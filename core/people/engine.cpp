#include "core/people/engine.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace likeness::people {
namespace {

float cosine(const std::vector<float>& a, const std::vector<float>& b) {
    if (a.empty() || a.size() != b.size()) return 0;
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.F);
    };
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

}  // namespace

/// Groups by the log alone, and asks about the most similar undecided pair.
class Engine::State {
public:
    std::map<FaceId, Face> faces;
    std::vector<Entry> log;
    std::map<FaceId, FaceId> group;
    std::set<FaceId> ignored;

    void replay() {
        group.clear();
        ignored.clear();
        for (const auto& [id, face] : faces) group[id] = id;
        FaceId fresh = -1;
        const auto join = [&](FaceId a, FaceId b) {
            const FaceId from = group[a], to = group[b];
            for (auto& [id, each] : group)
                if (each == from) each = to;
        };
        for (const Entry& entry : log) {
            --fresh;
            for (const FaceId face : entry.faces) {
                if (entry.kind == EntryKind::Same || entry.kind == EntryKind::Join)
                    join(face, entry.others[0]);
                if (entry.kind == EntryKind::Move) group[face] = group[entry.others[0]];
                if (entry.kind == EntryKind::Split) group[face] = fresh;
                if (entry.kind == EntryKind::Exclude && group[face] == group[entry.others[0]])
                    group[face] = --fresh;
                if (entry.kind == EntryKind::Ignore) ignored.insert(face);
                if (entry.kind == EntryKind::Restore) ignored.erase(face);
            }
        }
    }
};

Engine::Engine(Options, std::vector<Face> faces, std::vector<Entry> log, std::string_view)
    : state_(std::make_unique<State>()) {
    state_->log = std::move(log);
    addFaces(std::move(faces));
}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::addFaces(std::vector<Face> faces) {
    for (Face& face : faces) state_->faces[face.id] = std::move(face);
}
void Engine::append(const Entry& entry) {
    state_->log.push_back(entry);
}
void Engine::setLog(std::vector<Entry> log) {
    state_->log = std::move(log);
}

std::optional<Question> Engine::next(const Aim& aim) {
    State& s = *state_;
    s.replay();
    const bool identity = aim.goal == Goal::People;
    std::set<std::pair<FaceId, FaceId>> closed;
    for (const Entry& entry : s.log) {
        if (entry.others.empty() ||
            identity == (entry.kind == EntryKind::Newer || entry.kind == EntryKind::Tie))
            continue;
        const FaceId a = entry.faces[0], b = entry.others[0];
        closed.insert(identity ? std::minmax(s.group[a], s.group[b]) : std::minmax(a, b));
    }
    std::optional<Question> best;
    float highest = -2;
    int open = 0;
    for (const auto& [a, left] : s.faces) {
        for (const auto& [b, right] : s.faces) {
            if (b >= a) break;
            if (left.photo == right.photo || left.missing || right.missing || s.ignored.contains(a) ||
                s.ignored.contains(b))
                continue;
            if (identity == (s.group[a] == s.group[b])) continue;
            if (closed.contains(identity ? std::minmax(s.group[a], s.group[b]) : std::minmax(a, b))) continue;
            ++open;
            if (const float similarity = cosine(left.embedding, right.embedding); similarity > highest) {
                highest = similarity;
                best = Question{identity ? QuestionKind::Same : QuestionKind::Greater, a, b};
            }
        }
    }
    if (best) best->remaining = open;
    return best;
}

std::vector<FaceId> Engine::upcoming(const Aim& aim) {
    const auto question = next(aim);
    return question ? std::vector{question->left, question->right} : std::vector<FaceId>{};
}

std::shared_ptr<const Result> Engine::result() {
    State& s = *state_;
    s.replay();
    auto result = std::make_shared<Result>();
    std::map<FaceId, Person> people;
    for (const auto& [id, face] : s.faces) {
        if (s.ignored.contains(id)) {
            result->ignored.push_back(id);
            continue;
        }
        Person& person = people[s.group[id]];
        if (person.timeline.empty()) person.id = person.anchor = id;
        person.timeline.push_back({id, true, false, face.taken, face.taken});
        person.latest = person.latestSolo = id;
    }
    for (const Entry& entry : s.log)
        if (entry.kind == EntryKind::Name || entry.kind == EntryKind::Tag)
            if (const auto found = people.find(s.group[entry.faces[0]]); found != people.end())
                found->second.name = entry.text;
    for (auto& [group, person] : people) result->people.push_back(std::move(person));
    std::ranges::stable_sort(result->people, std::greater{},
                             [](const Person& p) { return p.timeline.size(); });
    return result;
}

std::vector<Engine::Candidate> Engine::moreOf(PersonId person, int most) {
    State& s = *state_;
    s.replay();
    std::vector<Candidate> found;
    if (!s.faces.contains(person)) return found;
    for (const auto& [id, face] : s.faces)
        if (s.group[id] != s.group[person] && !s.ignored.contains(id))
            found.push_back({id, std::max(0.F, cosine(face.embedding, s.faces[person].embedding))});
    std::ranges::stable_sort(found, std::greater{}, &Candidate::probability);
    found.resize(std::min<std::size_t>(found.size(), std::max(most, 0)));
    return found;
}

std::string Engine::memo() const {
    return {};
}

}  // namespace likeness::people
