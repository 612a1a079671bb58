#include <algorithm>

#include "core/people/evidence/normal.h"
#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

/// Makes up questions whose answers are sure, others for each guest and each time.
class Examiner {
public:
    Examiner(const FacePicker& picker, const Aim& aim)
        : picker_(picker),
          family_(picker.family),
          dice_(hashed(hashed(family_.options.seed, hashed(aim.answerer)), picker.answerer.weights().size())),
          groups_(family_.largestGroups) {
        std::erase_if(groups_, [&](int group) { return family_.partition.size(group) < kTuning.seldomSeen; });
        std::ranges::sort(groups_, {}, [&](int group) { return hashed(dice_, group); });
    }

    /// Some faces of one person, and as many of others.
    std::optional<WhichQuestion> sheet() const {
        for (const int group : groups_) {
            const Rows easy = easyFacesOf(group);
            if (easy.empty()) continue;
            WhichQuestion sheet{{family_.table[easy.front()].id}};
            if (const int name = family_.constraints.name(easy.front()); name != kNone)
                sheet.name = family_.constraints.records()[name].name;
            for (const Row row : easy)
                if (countOf(sheet.items) < kTuning.rivalsWeighed) addIfSure(sheet, easy.front(), row, true);
            const std::size_t wanted = 2 * sheet.items.size();
            for (auto other = family_.largestGroups.begin();
                 other != family_.largestGroups.end() && sheet.items.size() < wanted; ++other)
                if (const Rows faces = *other == group ? Rows() : easyFacesOf(*other); !faces.empty())
                    addIfSure(sheet, easy.front(), faces.front(), false);
            if (countOf(sheet.items) <= kTuning.seldomSeen) continue;
            std::ranges::sort(sheet.items, {}, [&](const auto& item) { return hashed(dice_, item.face); });
            return sheet;
        }
        return std::nullopt;
    }

    /// A face that somebody else has named.
    std::optional<WhoQuestion> name() const {
        std::vector<int> named = namedGroups(family_);
        std::ranges::sort(named, {}, [&](int group) { return hashed(dice_, group); });
        for (const int group : named.size() > 1 ? named : std::vector<int>())
            for (const Row row : easyFacesOf(group))
                if (family_.constraints.isNameStated(row) && !picker_.answerer.wasAskedWho(row))
                    return whoQuestionOn(family_, row);
        return std::nullopt;
    }

    /// One person as a child and as an adult.
    std::optional<GreaterQuestion> order() const {
        const auto ageOf = [&](Row row) { return logAge(*family_.table[row].age); };
        for (const int group : groups_) {
            Rows faces = family_.faceSet(group).sample;
            std::erase_if(faces, [&](Row row) {
                return !family_.canShow(row) || !family_.table[row].age ||
                       picker_.answerer.wasAsked(AnswererModel::PhotoOrder, family_.table[row].id);
            });
            if (faces.empty()) continue;
            auto [left, right] = std::ranges::minmax(faces, {}, ageOf);
            if (ageOf(right) - ageOf(left) < kTuning.widestAgeGap) continue;
            if (dice_ % 2 == 0) std::swap(left, right);
            return GreaterQuestion{{family_.table[left].id, family_.table[right].id}};
        }
        return std::nullopt;
    }

private:
    /// Faces that almost anybody would judge rightly, the most typical first.
    Rows easyFacesOf(int group) const {
        Rows easy;
        for (const FacePicker::Pick& pick : picker_.picksOf(family_.faceSet(group).sample))
            if (family_.belief.ofNewcomer().recognition(family_, pick.row) >= kTuning.easyFrom)
                easy.push_back(pick.row);
        return easy;
    }

    void addIfSure(WhichQuestion& sheet, Row person, Row row, bool same) const {
        const auto alone = [&](Row face) { return FaceSet(family_.table, family_.metric, {face}, 1); };
        const Features features = compare(family_.table, family_.metric, alone(row), alone(person));
        const float odds = family_.calibration.logOdds(features);
        if ((same ? odds : -odds / 2) < kTuning.sureOdds || !picker_.canPair(row, person)) return;
        // Marked as a check, it tests the answerer and teaches nothing about resemblance. One half leaves
        // nothing ticked beforehand.
        const float expected = same ? kTuning.mostOddsByLooks : -kTuning.mostOddsByLooks;
        sheet.items.push_back({family_.table[row].id, 0.5F,
                               Forecast{family_.options.describer, features, 0, expected, 0, true}});
    }

    const FacePicker& picker_;
    const FamilyModel& family_;
    std::uint64_t dice_;
    std::vector<int> groups_;
};

}  // namespace

std::optional<Question> testQuestion(const FacePicker& picker, const Aim& aim) {
    const Examiner examiner(picker, aim);
    const auto asked = [](const auto& prompt) { return Question{prompt, prompt.seconds()}; };
    const bool isAboutPeople = aim.isAbout(Goal::People);
    if (isAboutPeople && picker.family.options.trustEmbeddings &&
        (aim.takes<WhichQuestion>() || aim.takes<SameQuestion>())) {
        if (const auto sheet = examiner.sheet())
            return aim.takes<WhichQuestion>()
                       ? asked(*sheet)
                       : asked(SameQuestion{
                             {sheet->items[0].face, sheet->person[0]}, {}, {}, sheet->items[0].forecast});
    }
    if (const auto who = isAboutPeople && aim.takes<WhoQuestion>() ? examiner.name() : std::nullopt)
        return asked(*who);
    if (const auto pair =
            aim.goal != Goal::People && aim.takes<GreaterQuestion>() ? examiner.order() : std::nullopt)
        return asked(*pair);
    return std::nullopt;
}

}  // namespace likeness::people
