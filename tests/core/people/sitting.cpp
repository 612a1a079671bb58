#include "tests/core/people/sitting.h"

#include <algorithm>
#include <stdexcept>

#include "core/crowd/random.h"

namespace likeness::people {

Scores scoresOf(const LabelledAlbum& album, const Result& result) {
    std::map<int, int> facesOf;
    std::map<int, int> oldestAge;
    for (const auto& [face, label] : album.labels) {
        ++facesOf[label.person];
        oldestAge[label.person] = std::max(oldestAge[label.person], label.age);
    }
    double precision = 0;
    double recall = 0;
    double pairs = 0;
    double pairsInOrder = 0;
    std::map<int, std::pair<int, bool>> mainGroup;  // its size, and whether its newest face is right
    for (const Person& person : result.people) {
        std::map<int, std::vector<int>> agesOf;
        double labelled = 0;
        for (const Moment& moment : person.timeline) {
            const auto label = album.labels.find(moment.face);
            if (label == album.labels.end()) continue;
            std::vector<int>& earlier = agesOf[label->second.person];
            for (const int age : earlier) {
                pairs += age != label->second.age ? 1 : 0;
                pairsInOrder += age < label->second.age ? 1 : 0;
            }
            earlier.push_back(label->second.age);
            ++labelled;
        }
        const auto latest = album.labels.find(person.latest);
        for (const auto& [who, ages] : agesOf) {
            const int count = static_cast<int>(ages.size());
            precision += count / labelled * count;
            recall += 1.0 * count * count / facesOf[who];
            const bool isRight = latest != album.labels.end() && latest->second.person == who &&
                                 latest->second.age == oldestAge[who];
            if (count > mainGroup[who].first) mainGroup[who] = {count, isRight};
        }
    }
    for (const FaceId face : result.ignored) {
        if (!album.labels.contains(face)) continue;
        precision += 1;
        recall += 1.0 / facesOf[album.labels.at(face).person];
    }
    const auto faces = static_cast<double>(album.labels.size());
    const auto right = std::ranges::count_if(mainGroup, [](const auto& each) { return each.second.second; });
    return {precision / faces, 2 * precision * recall / (precision + recall) / faces,
            static_cast<double>(right) / static_cast<double>(facesOf.size()),
            pairsInOrder / std::max(pairs, 1.0)};
}

Sitting::Sitting(LabelledAlbum labelled, Options chosen, double slip)
    : album(std::move(labelled)), options(std::move(chosen)), engine(options, album.faces, {}), slip_(slip) {
    for (const Face& face : album.faces) photos_[face.id] = face.photo;
}

bool Sitting::answerUntil(int total, const Aim& aim) {
    while (const std::optional<Question> question = engine.next(aim)) {
        if (answers() >= total) return false;
        apply(question->stepFor(replyTo(*question)));
    }
    return true;
}

Choice Sitting::replyTo(const Question& asked) {
    const Pair& question = *asked.pair();
    const auto [low, high] = std::minmax(question.left, question.right);
    if (!shown_.emplace(asked.kind(), low, high).second) throw std::logic_error("A pair was shown twice.");
    if (photos_.at(low) == photos_.at(high)) throw std::logic_error("Two faces of one photo were shown.");
    if (!album.labels.contains(question.left)) return Choice::IgnoreLeft;
    if (!album.labels.contains(question.right)) return Choice::IgnoreRight;

    const LabelledAlbum::Label left = album.labels.at(question.left);
    const LabelledAlbum::Label right = album.labels.at(question.right);
    const bool slips =
        crowd::Random(options.seed, static_cast<std::uint64_t>(low) << 32 | high).chance(slip_);
    if (asked.as<SameQuestion>()) return (left.person == right.person) != slips ? Choice::Yes : Choice::No;
    if (left.person != right.person || left.age == right.age) return Choice::Unsure;
    return (left.age > right.age) != slips ? Choice::Left : Choice::Right;
}

void Sitting::record(const Statement& statement) {
    apply({statement});
}

void Sitting::apply(const Step& step) {
    Step stored = engine.prepared(step);
    for (Statement& statement : stored) statement.id = ++lastId_;
    log.insert(log.end(), stored.begin(), stored.end());
    engine.append(stored);
}

}  // namespace likeness::people
