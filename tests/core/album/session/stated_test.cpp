#include <QTest>

#include <set>

#include "core/album/exports/exports.h"
#include "core/album/library/database.h"
#include "core/album/library/merge.h"
#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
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
    /// Each birth, date and caption is given only once, so that it can be traced.
    std::optional<people::DateRange> date = {};
    std::string caption = {};
    FaceId subject = 0;  ///< a face of the person who was born, or of the photo
    bool isBirth = false;
    std::string name = {};  ///< that the person had then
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
        const people::Aim aim{.goal = std::array{people::Goal::People, people::Goal::Order,
                                                 people::Goal::Everything}[random_.below(3)],
                              .kinds = {std::array{"greater", "when", "born"}[random_.below(3)],
                                        std::array{"same", "who", "which"}[random_.below(3)]},
                              .answerer = std::array{"", "", "Gran"}[random_.below(3)]};
        const auto question = album_.session().next(aim);
        if (!question) return;
        Judgement& said = (aim.answerer.empty() ? judgements : ofGuests).emplace_back();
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
        } else if (!question->pair()) {
            const auto* born = question->as<people::BornQuestion>();
            said = dateFor(question->faces().front(), born != nullptr, born ? born->name : "");
            answer = *said.date;
        } else if (random_.chance(0.7)) {
            answer = Choice::Right;
            said.earlierThan.emplace_back(question->pair()->left, question->pair()->right);
        }
        if (aim.answerer.empty()) {
            album_.session().answer(question->id, answer);
            return;
        }
        album_.session().close(aim.answerer);
        album_.session().answerRemotely(
            {{*question, answer, aim.answerer,
              random_.chance(0.5) ? people::Origin::Letter : people::Origin::Answer}});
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
        const people::PhotoId photo = album_.catalog().faces.at(face).photo;
        const Judgement birth = dateFor(first.anchor, true, first.name);
        const Judgement taken = dateFor(face, false, "");
        const Judgement caption{{}, {}, {}, {}, taken.date->text(), face};
        const std::vector<std::pair<people::Step, Judgement>> edits{
            {people::stateBirth(first, birth.date), birth},
            {people::datePhotos({photo}, *taken.date), taken},
            {people::captionPhotos({photo}, caption.caption), caption},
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

    std::vector<Judgement> all() const {
        std::vector<Judgement> both = judgements;
        both.insert(both.end(), ofGuests.begin(), ofGuests.end());
        return both;
    }

    std::vector<Judgement> judgements;
    std::vector<Judgement> ofGuests;  ///< which undo passes by

private:
    Judgement dateFor(FaceId face, bool isBirth, const std::string& name) {
        ++dates_;
        return {{},
                {},
                {},
                people::DateRange::ofDay((isBirth ? 1900 : 1950) + random_.below(50), 1 + dates_ / 28,
                                         1 + dates_ % 28),
                {},
                face,
                isBirth,
                name};
    }
    std::string anyName() { return std::array{"Ada", "Bo", "Cy"}[random_.below(3)]; }

    Album& album_;
    crowd::Random random_;
    int dates_ = 0;
};

}  // namespace

class StatedTest : public QObject {
    Q_OBJECT

    /// Whether each date and caption that is shown as stated was said of that very photo.
    static bool arePhotosAsStated(const Snapshot& album, const std::vector<Judgement>& judgements) {
        return std::ranges::all_of(album.catalog->photos, [&](const auto& each) {
            const auto wasSaid = [&](auto isIt) {
                return std::ranges::any_of(judgements, [&](const Judgement& said) {
                    return !said.isBirth && std::ranges::count(each.second.faces, said.subject) > 0 &&
                           isIt(said);
                });
            };
            const people::PhotoDate date = album.result->dateOf(each.first, {});
            const auto caption = album.result->captions.find(each.first);
            return (!date.isStated() ||
                    wasSaid([&](const Judgement& said) { return said.date == date.range; })) &&
                   (caption == album.result->captions.end() ||
                    wasSaid([&](const Judgement& said) { return said.caption == caption->second; }));
        });
    }

    /// The same judgements in the ids of another library of the same photos.
    static std::vector<Judgement> translated(std::vector<Judgement> judgements, const Snapshot& from,
                                             const Snapshot& to) {
        std::map<FaceId, FaceId> ids{{0, 0}};
        for (const auto& [id, photo] : from.catalog->photos)
            for (std::size_t i = 0; i < photo.faces.size(); ++i)
                ids[photo.faces[i]] = photoAt(to, photo.paths.first()).faces.at(i);
        for (Judgement& said : judgements) {
            for (auto* pairs : {&said.same, &said.earlierThan})
                for (auto& [a, b] : *pairs) std::tie(a, b) = std::pair(ids.at(a), ids.at(b));
            for (const FaceId face : std::exchange(said.named, {})) said.named.insert(ids.at(face));
            said.subject = ids.at(said.subject);
        }
        return judgements;
    }

    /// Returns how many confirmed faces, solid steps and births there are, or -1 if anything rests on
    /// nothing.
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
        if (!arePhotosAsStated(album, judgements)) return -1;
        for (const auto& [older, one] : album.catalog->photos)
            for (const auto& [newer, other] : album.catalog->photos)
                if (const people::PhotoDate a = album.result->dateOf(older, {}),
                    b = album.result->dateOf(newer, {});
                    a.isStated() && b.isStated() && a.range.to < b.range.from)
                    later.emplace(older, newer);
        int count = 0;
        for (const people::Person& person : album.result->people) {
            const auto isTheirBirth = [&](const Judgement& said) {
                const std::set<FaceId> linked = reachedFrom(said.subject, same);
                const bool isNamed =
                    !said.name.empty() || named.contains(said.subject) ||
                    std::ranges::any_of(linked, [&](FaceId each) { return named.contains(each); });
                return said.isBirth && said.date == person.born &&
                       (said.subject == person.anchor || linked.contains(person.anchor) ||
                        (isNamed && !person.name.empty()));
            };
            if (person.born && std::ranges::none_of(judgements, isTheirBirth)) return -1;
            if (person.latestConfirmed && person.timeline.size() > 1 &&
                !person.timeline.back().confirmedMember)
                return -1;
            count += person.born ? 1 : 0;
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
                    std::set<people::PhotoId> after = reachedFrom(before, later);
                    after.insert(before);
                    if (!after.contains(photoOf(moment.face))) return -1;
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
        while (photos < 9) addPhoto();
        library::ScanOptions other = shelf.options();
        other.libraryFile = shelf.outside("other.likeness");
        library::scan(other);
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
                               {.guessedNames = random.chance(0.5), .workerProgram = test::blockWorker()});
                addPhoto();
                shelf.scan();
                album.refresh();
            }
            const int stated = countIfAllStated(album.snapshot(), user.all());
            QVERIFY2(stated >= 0, qPrintable(QString("turn %1").arg(turn)));
            mostSeen = std::max(mostSeen, stated);
        }
        QVERIFY(mostSeen > 5);
        library::Database ours(other.libraryFile);
        library::Database theirs(shelf.file);
        ours.write([&] { library::mergeLibrary(ours, library::readFolders(ours), theirs); });
        const Snapshot merged = Album(other.libraryFile, shelf.folder).snapshot();
        QVERIFY(countIfAllStated(merged, translated(user.all(), album.snapshot(), merged)) > 0);
        QCOMPARE(merged.answers, album.answers());

        while (!user.judgements.empty()) user.undo();
        album.withdrawAnswersOf("Gran");
        QCOMPARE(countIfAllStated(album.snapshot(), {}), 0);
    }
};
LIKENESS_TEST(StatedTest)

}  // namespace likeness::album

#include "stated_test.moc"
