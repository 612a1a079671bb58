#include "tests/core/timeline/shoebox.h"

#include <cmath>
#include <numbers>

#include "core/crowd/random.h"

namespace likeness::people {

Step trueGroupsOf(const LabelledAlbum& album) {
    std::map<int, std::vector<FaceId>> people;
    Ignoring strangers;
    for (const Face& face : album.faces)
        (album.labels.contains(face.id) ? people[album.labels.at(face.id).person] : strangers.faces)
            .push_back(face.id);
    Step step{{strangers}};
    for (const auto& [person, faces] : people) {
        const std::string name = "Person " + std::to_string(person);
        step.push_back({Naming{faces.front(), name, name}});
        if (faces.size() > 1)
            step.push_back(
                {Regrouping{Regrouping::Kind::Move, {faces.begin() + 1, faces.end()}, {faces.front()}}});
    }
    return step;
}

Births::Births(const LabelledAlbum& album, std::uint64_t seed) {
    for (const auto& [face, label] : album.labels)
        byPerson[label.person] = 1900 + crowd::Random(seed, label.person).below(50);
}

void dateSomePaths(LabelledAlbum& album, const Births& births, double share, std::uint64_t seed) {
    crowd::Random random(seed);
    for (Face& face : album.faces) {
        if (!album.labels.contains(face.id) || !random.chance(share)) continue;
        const int year = births.yearOf(album.labels.at(face.id));
        face.dates.inPath = DateRange::ofYears(year, year);
    }
}

void shareSomePhotos(LabelledAlbum& album, const Births& births, double share, std::uint64_t seed) {
    struct Shot {
        const Face* first = nullptr;
        std::set<int> people;
    };
    crowd::Random random(seed, 1);
    std::map<int, std::vector<Shot>> byYear;
    for (Face& face : album.faces) {
        if (!album.labels.contains(face.id)) continue;
        const LabelledAlbum::Label label = album.labels.at(face.id);
        std::vector<Shot>& shots = byYear[births.yearOf(label)];
        const auto shot = std::ranges::find_if(
            shots, [&](const Shot& each) { return !each.people.contains(label.person); });
        if (shot == shots.end() || !random.chance(share)) {
            shots.push_back({&face, {label.person}});
            continue;
        }
        face.photo = shot->first->photo;
        face.dates = shot->first->dates;
        face.pictureHash = shot->first->pictureHash;
        shot->people.insert(label.person);
        if (shot->people.size() == 4) shots.erase(shot);
    }
}

bool Archivist::sitUntil(double total) {
    while (const std::optional<Question> question = sitting_.engine.next(aim_)) {
        if (minutes >= total) return false;
        minutes += question->seconds() / 60;
        ++asked[question->kind()];
        sitting_.apply(question->stepFor(replyTo(*question)));
    }
    return true;
}

double Archivist::seenAgeOf(FaceId face) const {
    crowd::Random random(sitting_.options.seed, 2 * face);
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return std::log(sitting_.album.labels.at(face).age + 2) +
           0.08 * radius * std::cos(2 * std::numbers::pi * random.unit());
}

Answer Archivist::replyTo(const Question& question) const {
    const auto& labels = sitting_.album.labels;
    if (!question.as<GreaterQuestion>() && !question.as<WhenQuestion>() && !question.as<BornQuestion>())
        return relative_.replyTo(question);
    if (!std::ranges::all_of(question.faces(), [&](FaceId face) { return labels.contains(face); }))
        return Choice::Unsure;
    const auto theYear = [](int year) { return DateRange::ofYears(year, year); };
    const FaceId first = question.faces().front();
    if (question.as<BornQuestion>()) return theYear(births_.byPerson.at(labels.at(first).person));
    if (question.as<WhenQuestion>()) {
        crowd::Random random(sitting_.options.seed, 2 * first + 1);
        if (!random.chance(0.25)) return Choice::Unsure;
        const int off = random.chance(0.25) ? 2 * random.below(2) - 1 : 0;
        return theYear(births_.yearOf(labels.at(first)) + off);
    }
    const FaceId second = question.pair()->right;
    const double gap = seenAgeOf(first) - seenAgeOf(second);
    if (labels.at(first).person != labels.at(second).person || std::abs(gap) < 0.06) return Choice::Unsure;
    return gap > 0 ? Choice::Left : Choice::Right;
}

YearScores yearScoresOf(const LabelledAlbum& album, const Births& births, const Result& result) {
    YearScores sums;
    double wanted = 0;
    for (const Face& face : album.faces) {
        if (!album.labels.contains(face.id) || face.dates != FileDates()) continue;
        ++wanted;
        const PhotoDate date = result.dateOf(face.photo, face.dates);
        if (!date.isKnown()) continue;
        const int year = births.yearOf(album.labels.at(face.id));
        ++sums.dated;
        sums.error += std::abs(date.best - year);
        sums.held += date.from() <= year && year <= date.to() ? 1 : 0;
        sums.width += date.to() - date.from();
    }
    const double dated = std::max(sums.dated, 1.0);
    return {sums.dated / wanted, sums.error / dated, sums.held / dated, sums.width / dated};
}

}  // namespace likeness::people
