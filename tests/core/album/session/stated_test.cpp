#include <QTest>

#include <set>

#include "core/album/exports/exports.h"
#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "core/people/engine/time_edits.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/suite.h"

namespace likeness::album {
namespace {

using people::Choice;
using people::FaceId;

/// What the user judged in one step, noted without a look at the log.
struct Judgement {
    std::vector<std::pair<FaceId, FaceId>> same;
    std::vector<std::pair<FaceId, FaceId>> earlierThan;
    std::set<FaceId> named;
};

using Arrows = std::multimap<std::int64_t, std::int64_t>;

std::set<std::int64_t> reachedFrom(std::int64_t start, const Arrows& arrows) {
    std::set<std::int64_t> reached;
    for (std::vector waiting{start}; !waiting.empty();) {
        const auto [first, last] = arrows.equal_range(waiting.back());
        waiting.pop_back();
        for (auto arrow = first; arrow != last; ++arrow)
            if (reached.insert(arrow->second).second) waiting.push_back(arrow->second);
    }
    return reached;
}

/// Answers and edits at random, and remembers what they judged.
class RandomUser {
public:
    RandomUser(Album& album, int seed) : album_(album), random_(seed) {}

    void answer() {
        const people::Aim aim{.goal = random_.chance(0.6) ? people::Goal::People : people::Goal::Order,
                              .kinds = {"greater", std::array{"same", "who", "which"}[random_.below(3)]}};
        const auto question = album_.session().next(aim);
        if (!question) return;
        Judgement& said = judgements.emplace_back();
        const auto compare = [&](FaceId a, FaceId b) {
            const Choice choice = std::array{Choice::Yes, Choice::No, Choice::Unsure}[random_.below(3)];
            if (choice == Choice::Yes) said.same.emplace_back(a, b);
            return choice;
        };
        people::Answer answer = Choice::Unsure;
        if (const auto* same = question->as<people::SameQuestion>()) {
            answer = compare(same->left, same->right);
        } else if (const auto* sheet = question->as<people::WhichQuestion>()) {
            people::Ticks ticks(sheet->items.size());
            std::ranges::transform(sheet->items, ticks.begin(),
                                   [&](const auto& item) { return compare(item.face, sheet->person[0]); });
            answer = ticks;
        } else if (const auto* who = question->as<people::WhoQuestion>()) {
            answer = people::Name{anyName()};
            said.named.insert(who->face);
        } else if (random_.chance(0.7)) {
            answer = Choice::Right;
            said.earlierThan.emplace_back(question->pair()->left, question->pair()->right);
        }
        album_.session().answer(question->id, answer);
    }

    void edit() {
        const auto result = album_.snapshot().result;
        const auto anybody = [&]() -> const people::Person& {
            return result->people[random_.below(static_cast<int>(result->people.size()))];
        };
        const people::Person& first = anybody();
        const people::Person& second = anybody();
        const std::size_t place = random_.below(static_cast<int>(first.timeline.size()));
        const FaceId face = first.timeline[place].face;
        const std::size_t later = std::min(place + 1, first.timeline.size() - 1);
        const std::vector<std::pair<people::Step, Judgement>> edits{
            {people::merge(first, second), {{{first.anchor, second.anchor}}, {}, {}}},
            {people::move({face}, second), {{{face, second.anchor}}, {}, {}}},
            {people::rename(first, anyName()), {{}, {}, {first.anchor}}},
            {people::nameFace(face, first, anyName(), nullptr), {{}, {}, {face}}},
            {people::splitOff({face}, first), {}},
            {people::ignore({face}), {}},
            {people::restore(result->ignored), {}},
            {people::reorder(first, face, later), {{}, {{first.timeline[later].face, face}}, {}}}};
        const auto& [step, said] = edits[random_.below(static_cast<int>(edits.size()))];
        if (step.empty()) return;
        album_.apply(step, "Edit");
        judgements.push_back(said);
    }

    void undo() {
        album_.undo();
        if (!judgements.empty()) judgements.pop_back();
    }

    std::vector<Judgement> judgements;

private:
    std::string anyName() { return std::array{"Ada", "Bo", "Cy"}[random_.below(3)]; }

    Album& album_;
    crowd::Random random_;
};

}  // namespace

class StatedTest : public QObject {
    Q_OBJECT

    /// Returns how many confirmed faces and solid steps there are, or -1 if one rests on nothing.
    static int countIfAllStated(const Snapshot& album, const std::vector<Judgement>& judgements) {
        const auto photoOf = [&](FaceId face) { return album.catalog->faces.at(face).photo; };
        Arrows same;
        Arrows later;
        std::set<FaceId> named;
        for (const Judgement& said : judgements) {
            for (const auto& [a, b] : said.same) same.insert({{a, b}, {b, a}});
            for (const auto& [a, b] : said.earlierThan) later.emplace(photoOf(a), photoOf(b));
            named.insert(said.named.begin(), said.named.end());
        }
        int count = 0;
        for (const people::Person& person : album.result->people) {
            for (std::size_t i = 0; i < person.timeline.size(); ++i) {
                const people::Moment& moment = person.timeline[i];
                std::set<FaceId> linked = reachedFrom(moment.face, same);
                const bool isJoined = linked.contains(person.anchor);
                linked.insert(moment.face);
                const bool isNamed =
                    std::ranges::any_of(linked, [&](FaceId each) { return named.contains(each); });
                if (moment.confirmedMember && !isJoined && !isNamed) return -1;
                if (moment.confirmedAfterPrevious) {
                    const people::PhotoId before = photoOf(person.timeline.at(i - 1).face);
                    if (before != photoOf(moment.face) &&
                        !reachedFrom(before, later).contains(photoOf(moment.face)))
                        return -1;
                }
                count += (moment.confirmedMember ? 1 : 0) + (moment.confirmedAfterPrevious ? 1 : 0);
            }
        }
        return count;
    }

private Q_SLOTS:
    void whatIsConfirmedFollowsFromSomethingStated_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 5; ++seed) QTest::addRow("%d", seed) << seed;
    }
    void whatIsConfirmedFollowsFromSomethingStated() {
        QFETCH(int, seed);
        crowd::Random random(seed, 1);
        const Shelf shelf;
        int photos = 0;
        const auto addPhoto = [&] {
            ++photos;
            shelf.put(QString("p%1.png").arg(photos), photos,
                      photos % 4 == 0 ? std::vector{photos % 5, 5} : std::vector{photos % 5});
        };
        while (photos < 30) addPhoto();
        shelf.scan();
        Album album(shelf.file, shelf.folder);
        RandomUser user(album, seed);
        int mostSeen = 0;
        for (int turn = 0; turn < 60; ++turn) {
            const int dice = random.below(20);
            if (dice < 8) {
                user.answer();
            } else if (dice < 14) {
                user.edit();
            } else if (dice < 18) {
                user.undo();
            } else {
                exports::write(album.snapshot(), exports::formatNamed("xmp"), {},
                               {.guessedNames = random.chance(0.5)});
                addPhoto();
                shelf.scan();
                album.refresh();
            }
            const int stated = countIfAllStated(album.snapshot(), user.judgements);
            QVERIFY2(stated >= 0, qPrintable(QString("turn %1").arg(turn)));
            mostSeen = std::max(mostSeen, stated);
        }
        QVERIFY(mostSeen > 5);
        while (!user.judgements.empty()) user.undo();
        QCOMPARE(countIfAllStated(album.snapshot(), {}), 0);
    }
};
LIKENESS_TEST(StatedTest)

}  // namespace likeness::album

#include "stated_test.moc"
