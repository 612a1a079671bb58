#include "tests/core/people/relative.h"

#include "core/crowd/random.h"

namespace likeness::people {

bool Relative::sitUntil(double total) {
    while (const std::optional<Question> question = sitting_.engine.next(aim_)) {
        if (minutes >= total) return false;
        answer(*question);
    }
    return true;
}

void Relative::answer(const Question& question) {
    minutes += question.seconds() / 60;
    asked.push_back(question);
    Step step = question.stepFor(replyTo(question));
    for (Statement& statement : step) statement.answerer = aim_.answerer;
    sitting_.apply(step);
}

void sitTogether(Sitting& sitting, std::vector<Relative>& party, double minutes) {
    while (true) {
        std::vector<FaceId> taken;
        std::vector<std::pair<Relative*, Question>> dealt;
        for (Relative& guest : party) {
            auto question = guest.minutes < minutes ? sitting.engine.next(guest.aim(), taken) : std::nullopt;
            if (!question) continue;
            std::ranges::copy(question->faces(), back_inserter(taken));
            dealt.emplace_back(&guest, std::move(*question));
        }
        if (dealt.empty()) return;
        for (const auto& [guest, question] : dealt) guest->answer(question);
    }
}

double Relative::diceFor(int matter, FaceId first, FaceId second) const {
    const std::uint64_t who = sitting_.options.seed + std::hash<std::string>{}(aim_.answerer);
    return crowd::Random(who, (std::min(first, second) << 32 | std::max(first, second)) * 8 + matter).unit();
}

bool Relative::knows(FaceId face) const {
    const int age = sitting_.album.labels.at(face).age;
    return diceFor(0, face) < (age <= 2   ? traits_.knowsInfants
                               : age <= 6 ? traits_.knowsChildren
                                          : traits_.knowsOthers);
}

Choice Relative::compare(const std::vector<FaceId>& person, FaceId face) const {
    const auto& labels = sitting_.album.labels;
    if (!labels.contains(face)) return Choice::Ignore;
    const auto known =
        std::ranges::find_if(person, [&](FaceId each) { return labels.contains(each) && knows(each); });
    const FaceId other = known == person.end() ? person.front() : *known;
    const bool byLooks = known == person.end() || !knows(face);
    if (!labels.contains(other) || (byLooks && diceFor(1, face, other) < traits_.unsureByLooks))
        return Choice::Unsure;
    const bool errs = diceFor(2, face, other) < (byLooks ? traits_.wrongByLooks : traits_.slips);
    return (labels.at(face).person == labels.at(other).person) != errs ? Choice::Yes : Choice::No;
}

Answer Relative::identify(FaceId face) const {
    const auto& labels = sitting_.album.labels;
    if (!labels.contains(face)) return Choice::Ignore;
    if (!knows(face)) return Choice::Unsure;
    const auto anybody =
        std::next(labels.begin(), static_cast<int>(diceFor(4, face) * static_cast<double>(labels.size())));
    Name name{nameOf((diceFor(3, face) < traits_.slips ? anybody->second : labels.at(face)).person)};
    if (const auto& tree = sitting_.options.tree)
        if (const auto found = std::ranges::find(*tree, name.text, &TreePerson::name); found != tree->end())
            name.identity = found->identity;
    for (const NamedPerson& person : sitting_.engine.named())
        if (person.name == name.text) name.identity = person.identity;
    return name;
}

Answer Relative::replyTo(const Question& question) const {
    if (const auto* who = question.as<WhoQuestion>()) return identify(who->face);
    if (const auto* sheet = question.as<WhichQuestion>()) {
        Ticks ticks(sheet->items.size());
        std::ranges::transform(sheet->items, ticks.begin(),
                               [&](const auto& item) { return compare(sheet->person, item.face); });
        return ticks;
    }
    const Pair& pair = *question.pair();
    if (!sitting_.album.labels.contains(pair.left)) return Choice::IgnoreLeft;
    const Choice choice = compare({pair.left}, pair.right);
    return choice == Choice::Ignore ? Choice::IgnoreRight : choice;
}

NameScores nameScoresOf(const LabelledAlbum& album, const Result& result) {
    NameScores counts;
    for (const Person& person : result.people) {
        for (const Moment& moment : person.timeline) {
            const auto label = album.labels.find(moment.face);
            if (label == album.labels.end() || person.name.empty()) continue;
            const double right = person.name == Relative::nameOf(label->second.person) ? 1 : 0;
            counts.right += right;
            counts.wrong += 1 - right;
            counts.confirmed += moment.confirmedMember ? 1 : 0;
            counts.rightOfConfirmed += moment.confirmedMember ? right : 0;
        }
    }
    const auto faces = static_cast<double>(album.labels.size());
    return {counts.right / faces, counts.wrong / faces, counts.confirmed / faces,
            counts.rightOfConfirmed / std::max(counts.confirmed, 1.0)};
}

}  // namespace likeness::people
