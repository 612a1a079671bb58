#include <QTest>

#include "core/people/evidence/care_record.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/relative.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// The questions as a real person meets them.
class AskingTest : public QObject {
    Q_OBJECT

    /// Each person from 0 to 24 years.
    static LabelledAlbum family(std::vector<int> sizes = std::vector(12, 9)) {
        LabelledAlbum album =
            invent({.sizes = std::move(sizes), .drift = 0.3, .noise = 0.22, .dimension = 64});
        for (Face& face : album.faces) face.age = static_cast<float>(album.labels[face.id].age *= 3);
        return album;
    }
    static const Answerer& owner(const Result& result) { return result.answerers.at(0); }

private Q_SLOTS:
    void aFewMinutesNameAndConfirmTheFamily() {
        Sitting sitting(family());
        Relative quick(sitting, kEveryKind);
        QVERIFY(quick.sitUntil(6));
        QVERIFY(sitting.scores().f > 0.9);
        const NameScores names = nameScoresOf(sitting.album, *sitting.engine.result());
        QVERIFY(names.right > 0.88 && names.confirmed > 0.6 && names.rightOfConfirmed > 0.95);
        QCOMPARE(owner(*sitting.engine.result()).answers, std::ssize(quick.asked));
    }

    void onlyTheKindsThatTheAnswererTakesAreAsked() {
        for (const std::string kind : {"same", "who", "which"}) {
            Sitting sitting(family());
            Relative relative(sitting, {.kinds = {kind}});
            QVERIFY(!relative.sitUntil(0.5));
            for (const Question& question : relative.asked) QCOMPARE(question.kind(), kind);
        }
    }

    void aSheetShowsThePersonByConfirmedFacesOnly() {
        Sitting sitting(family());
        Relative relative(sitting, kEveryKind);
        int sheets = 0;
        while (const auto question = sitting.engine.next(kEveryKind)) {
            if (const auto* sheet = question->as<WhichQuestion>()) {
                ++sheets;
                const std::vector<FaceId> faces = question->faces();
                QCOMPARE(std::set(faces.begin(), faces.end()).size(), faces.size());
                QVERIFY(sheet->person.size() <= 4 && sheet->items.size() <= 16);
                const std::set<FaceId> confirmed = confirmedFaces(*sitting.engine.result());
                for (const FaceId face : sheet->person)
                    QVERIFY(confirmed.contains(face) || sheet->person.size() == 1);
            }
            relative.answer(*question);
        }
        QVERIFY(sheets > 5);
    }

    void theFirstQuestionsAreNotAboutInfants() {
        for (const Aim& aim : {Aim(), kEveryKind}) {
            Sitting sitting(family());
            const std::vector<FaceId> faces = sitting.engine.next(aim).value().faces();
            for (const FaceId face : faces) QVERIFY(sitting.album.labels[face].age > 2);
        }
    }

    void noChildIsPairedWithAnAdultWhereSheetsAreTaken() {
        Sitting sitting(family(std::vector(30, 9)));
        Relative relative(sitting, kEveryKind);
        QVERIFY(relative.sitUntil(30));
        int pairs = 0;
        for (const Question& question : relative.asked) {
            if (question.pair() == nullptr) continue;
            ++pairs;
            const auto [younger, older] = std::minmax(sitting.album.labels[question.pair()->left].age,
                                                      sitting.album.labels[question.pair()->right].age);
            QVERIFY(younger >= 6 || older < 18);
        }
        QVERIFY(pairs > 0);
    }

    void theLikeliestNameIsOfferedFirst() {
        Sitting sitting(invent({.sizes = std::vector(6, 4)}), {.trustEmbeddings = false});
        for (FaceId face = 1; face < 24; face += 4)
            sitting.record(recognised(face, Relative::nameOf(sitting.album.labels[face].person)));
        const WhoQuestion who = *sitting.engine.next({.kinds = {"who"}}).value().as<WhoQuestion>();
        QCOMPARE(who.likeliest.size(), 6U);
        QCOMPARE(who.likeliest[0].name, Relative::nameOf(sitting.album.labels[who.face].person));
    }

    void whoeverKnowsNobodyIsSoonLetGo() {
        for (const Aim& aim : {Aim(), kEveryKind}) {
            Sitting sitting(family(std::vector(30, 9)));
            Relative stranger(sitting, aim, {0, 0, 0, 0, 1, 0});
            QVERIFY(stranger.sitUntil(3));
            QVERIFY(stranger.asked.size() >= 5);
        }
    }

    void anUnknownFaceIsListedAndGoesToSomebodyElse() {
        Sitting sitting(family());
        Relative first(sitting, kEveryKind, {0, 1, 1, 0, 1, 0});
        QVERIFY(first.sitUntil(30));
        const std::vector<FaceId> unknown = owner(*sitting.engine.result()).unknown;
        QVERIFY(!unknown.empty());
        for (const FaceId face : unknown) {
            QVERIFY(!first.knows(face));
            QVERIFY(std::ranges::count_if(first.asked, [&](const Question& each) {
                        return std::ranges::count(each.faces(), face) > 0;
                    }) <= 2);
        }
        Relative second(sitting, {.kinds = allKinds(), .answerer = "Bo"}, {1, 1, 1, 0, 1, 0});
        QVERIFY(second.sitUntil(30));
        QVERIFY(owner(*sitting.engine.result()).unknown.size() < unknown.size());
        QCOMPARE(sitting.scores().f, 1.0);
    }

    void theFamilyComesBeforeStrangers() {
        std::vector sizes(6, 9);
        sizes.insert(sizes.end(), 30, 1);
        Sitting sitting(family(sizes));
        for (Face& face : sitting.album.faces) face.age.reset();
        std::erase_if(sitting.album.labels, [](const auto& each) { return each.second.person >= 6; });
        sitting.engine = Engine({}, sitting.album.faces, {});
        Relative relative(sitting, kEveryKind, {1, 1, 1, 0, 1, 0});
        relative.sitUntil(0.4);
        for (const Question& question : relative.asked) QVERIFY(question.faces().front() <= 54);
        QVERIFY(relative.sitUntil(10));
        QCOMPARE(sitting.scores().f, 1.0);
        const auto isAboutStranger = [](const Question& each) {
            return each.kind() != "which" && std::ranges::max(each.faces()) > 54;
        };

        const auto aboutStrangers = std::ranges::count_if(relative.asked, isAboutStranger);
        QVERIFY2(aboutStrangers < 20, qPrintable(QString::number(aboutStrangers)));
    }

    void aSmallerCopyIsNeverShown() {
        LabelledAlbum album = family({6, 6, 6, 6});
        const LabelledAlbum others = invent({.sizes = std::vector(24, 1), .dimension = 64, .seed = 5});
        for (FaceId id = 1; id <= 24; ++id) {
            Face& small = album.faces[id - 1];
            small.pictureHash = 0x9e3779b97f4a7c15U * id;
            Face large = small;
            large.id = large.photo = 100 + id;
            small.size /= 4;
            std::ranges::transform(small.embedding, others.faces[id - 1].embedding, small.embedding.begin(),
                                   [](float own, float other) { return std::lerp(own, other, 0.2F); });
            album.labels[large.id] = album.labels[id];
            album.faces.push_back(large);
        }
        Sitting sitting(album);
        Relative relative(sitting, kEveryKind);
        QVERIFY(relative.sitUntil(10) && !relative.asked.empty());
        for (const Question& question : relative.asked) QVERIFY(std::ranges::min(question.faces()) > 100);
        for (FaceId id = 1; id <= 24; ++id) QVERIFY(together(sitting, id, 100 + id));
    }

    void aMirrorImageIsAskedAboutThroughAThirdFace() {
        LabelledAlbum album = invent({.sizes = {5, 5, 5}, .noise = 0.1});
        album.faces[1].photo = album.faces[0].photo;
        Sitting sitting(album);
        QVERIFY(!together(sitting, 1, 2));
        QVERIFY(sitting.answerUntil(50));
        QVERIFY(together(sitting, 1, 2));
    }

    void stoppingIsOfferedBeforeTheEnd() {
        Sitting sitting(family(std::vector(30, 9)));
        Relative relative(sitting, kEveryKind);
        QVERIFY(relative.sitUntil(30));
        QVERIFY(!relative.asked.front().isOptional && relative.asked.back().isOptional);
        const double estimate = relative.asked.front().secondsLeft / 60;
        QVERIFY2(estimate < 2 * relative.minutes && relative.minutes < 2 * estimate,
                 qPrintable(QString("%1 of %2").arg(estimate).arg(relative.minutes)));
    }

    void theTimeLeftRunsDownToNothing() {
        Sitting sitting(family(std::vector(20, 9)));
        Relative relative(sitting, kEveryKind);
        QVERIFY(relative.sitUntil(30));
        const std::vector<Question>& asked = relative.asked;
        double left = 0;
        for (std::size_t i = asked.size(); i-- > 0;) {
            left += asked[i].seconds();
            QVERIFY2(std::abs(asked[i].secondsLeft - left) < 30 + 0.6 * left,
                     qPrintable(QString("%1 for %2").arg(asked[i].secondsLeft).arg(left)));
        }
    }

    void noSheetShowsAFaceThatItsAnswererHasNamed() {
        Sitting sitting(family(std::vector(20, 9)));
        Relative relative(sitting, kEveryKind);
        QVERIFY(relative.sitUntil(30));
        std::set<FaceId> named;
        int shown = 0;
        for (const Question& question : relative.asked) {
            if (const auto* who = question.as<WhoQuestion>()) named.insert(who->face);
            if (const auto* sheet = question.as<WhichQuestion>())
                for (const WhichQuestion::Item& item : sheet->items)
                    QVERIFY(++shown && !named.contains(item.face));
        }
        QVERIFY(shown > 0 && !named.empty());
    }

    void aNameThatTheLooksBelieIsCheckedAtAnyAge() {
        for (const int age : {9, 24}) {
            Sitting sitting(family(std::vector(20, 9)));
            const auto faceOf = [&](int person, int years) {
                return std::ranges::find_if(sitting.album.labels,
                                            [&](const auto& each) {
                                                return each.second.person == person &&
                                                       each.second.age == years;
                                            })
                    ->first;
            };
            const FaceId right = faceOf(0, 24), wrong = faceOf(1, age);
            for (const FaceId face : {right, faceOf(0, 21), wrong})
                sitting.record(recognised(face, Relative::nameOf(0)));
            QVERIFY(together(sitting, right, wrong));
            QVERIFY(Relative(sitting, kEveryKind).sitUntil(30));
            QVERIFY(!together(sitting, right, wrong));
        }
    }

    void aPartyDoesBetterThanOneAndOutlastsAToddler() {
        Sitting sitting(family());
        std::vector<Relative> party;
        for (const char* name : {"Ada", "Bo", "Cy"})
            party.emplace_back(sitting, Aim{.kinds = allKinds(), .answerer = name});
        party.emplace_back(sitting, Aim{.kinds = allKinds(), .answerer = "Eli"}, kToddler);
        sitTogether(sitting, party, 5);
        QVERIFY(sitting.scores().f > 0.96);
        for (const Answerer& each : sitting.engine.result()->answerers)
            QCOMPARE(each.agreement < 0.7, each.name == "Eli");
    }

    void aGuestWhoIsFoundOutOrWithdrawnLeavesNoTrace() {
        const auto groupsOf = [](Sitting& sitting) {
            std::set<std::set<FaceId>> groups;
            for (const Person& person : sitting.engine.result()->people) {
                const std::vector<FaceId> faces = facesOf(person);
                groups.emplace(faces.begin(), faces.end());
            }
            return groups;
        };
        for (const bool isWithdrawn : {false, true}) {
            Sitting sitting(family());
            const auto before = groupsOf(sitting);
            for (FaceId face = 1; face <= 40; ++face) sitting.record(by("Eli", saidSame(face, face + 50)));
            QVERIFY(groupsOf(sitting) != before);
            if (isWithdrawn)
                sitting.engine.setLog({});
            else
                Relative(sitting, {.kinds = allKinds(), .answerer = "Eli"}, kToddler).sitUntil(2);
            QVERIFY(groupsOf(sitting) == before);
        }
    }

    void aToddlerWhoIsHandedAPhoneIsFoundOut() {
        int missed = 0;
        for (int guest = 0; guest < 20; ++guest) {
            const std::string name = "G" + std::to_string(guest);
            Sitting sitting(family(std::vector(20, 9)));
            const Aim aim{.kinds = allKinds(), .answerer = name};
            Relative(sitting, aim).answer(sitting.engine.next(aim).value());
            Relative(sitting, aim, kToddler).sitUntil(5);
            missed += sitting.engine.result()->answerers.at(0).isBelieved ? 1 : 0;
        }
        QVERIFY2(missed <= 1, qPrintable(QString::number(missed)));  // some taps are lucky
    }

    void aGuestWhoseAnswersLongShowNothingIsTestedAgain() {
        Statement careful = saidSame(1, 2);
        careful.surprise = -4;
        const Statement neutral = saidSame(3, 4);
        std::vector<const Statement*> answers{&careful};
        while (answers.size() < 100 && !CareRecord(answers, false).needsTesting())
            answers.push_back(&neutral);
        QCOMPARE(answers.size(), 48U);
    }

    void aCrowdThatSharesTheBudgetStillGetsThere() {
        Sitting sitting(family(std::vector(30, 9)));

        std::vector<Relative> party;
        party.reserve(21);
        for (int guest = 0; guest < 20; ++guest)
            party.emplace_back(sitting, Aim{.kinds = allKinds(), .answerer = std::to_string(guest)});
        party.emplace_back(sitting, Aim{.kinds = allKinds(), .answerer = "Eli"}, kToddler);
        sitTogether(sitting, party, 3);
        QVERIFY2(sitting.scores().f > 0.96, qPrintable(QString::number(sitting.scores().f)));
        for (const Answerer& each : sitting.engine.result()->answerers)
            QCOMPARE(each.isBelieved, each.name != "Eli");
        Engine restarted({}, sitting.album.faces, sitting.log);
        QCOMPARE(confirmedFaces(*restarted.result()), confirmedFaces(*sitting.engine.result()));
    }

    void strangersAreNotPassedRoundTheWholeParty() {
        Sitting sitting(invent({.sizes = std::vector(60, 1)}));
        for (FaceId face = 1; face <= 60; ++face) sitting.apply(WhoQuestion{face}.stepFor(Choice::Unsure));
        int asked = 0;
        for (; const auto question = sitting.engine.next({.kinds = {"who"}, .answerer = "Bo"}); ++asked) {
            Step step = question->stepFor(Choice::Unsure);
            step[0].answerer = "Bo";
            sitting.apply(step);
        }
        QVERIFY2(asked >= 3 && asked <= 12, qPrintable(QString::number(asked)));
    }

    void aSecondOpinionComesFromSomebodyElse() {
        Sitting sitting(invent({.sizes = std::vector(8, 8)}));
        sitting.record(saidSame(1, 9));
        const auto isCheck = [&](const std::vector<FaceId>& taken) {
            const std::optional<Question> question = sitting.engine.next({}, taken);
            return question && question->pair()->isCheck;
        };
        QVERIFY(isCheck({}));
        QVERIFY(!isCheck({64}));
        sitting.log[0].answerer = "Bo";
        sitting.engine.setLog(sitting.log);
        QVERIFY(isCheck({64}));
    }

    void aGuestWhoCorrectsOthersIsStillBelieved() {
        Sitting sitting(invent({.sizes = std::vector(20, 2)}));
        for (FaceId face = 1; face < 38; face += 2) {
            // Each "no" goes against the looks and an earlier "yes".
            const SameQuestion check{{face, face + 2, true}, {}, {}, Forecast{"unnamed", {}, 0, 1, 1, true}};
            Step step = check.stepFor(Choice::No);
            step[0].answerer = "Cy";
            sitting.apply(step);
        }
        QVERIFY(sitting.engine.result()->answerers.at(0).agreement > 0.8);
    }

    void aRestartOrAnUndoBringsBackTheSameSheet() {
        Sitting sitting(family());
        Relative relative(sitting, kEveryKind);
        relative.sitUntil(2);
        const std::vector<Statement> log = sitting.log;
        const Question question = sitting.engine.next(kEveryKind).value();
        QCOMPARE(Engine({}, sitting.album.faces, log).next(kEveryKind).value(), question);
        relative.answer(question);
        sitting.engine.setLog(log);
        QCOMPARE(sitting.engine.next(kEveryKind).value(), question);
    }
};
LIKENESS_TEST(AskingTest)

}  // namespace likeness::people

#include "asking_test.moc"
