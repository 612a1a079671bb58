#include "core/album/session/family_search.h"

#include <QDate>

#include <cmath>

#include "core/album/session/names.h"

namespace likeness::album {
namespace {

constexpr int kFirstPortraits = 1839;
constexpr int kGreatestAge = 115;
/// An apparent age, with two years added, is hardly ever off by this factor and these years together.
constexpr double kMostFactorOff = 2.3;
constexpr double kMostYearsOff = 3;
constexpr int kFarRelative = 4;

enum class Extent { Start, Whole };

bool hasWord(const std::string& name, const std::string& word, Extent extent) {
    for (std::size_t at = name.find(word); at != std::string::npos; at = name.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || name[at - 1] == ' ') &&
            (extent == Extent::Start || end == name.size() || name[end] == ' '))
            return true;
    }
    return false;
}

/// For each member, the steps to the nearest one who has a face, up to kFarRelative.
std::vector<int> stepsToFaces(const Family& family) {
    std::vector<int> steps(family.size(), kFarRelative);
    MemberIds open = family.withFaces();
    for (const MemberId each : open) steps[each] = 0;
    for (std::size_t next = 0; next < open.size() && steps[open[next]] + 1 < kFarRelative; ++next) {
        const MemberId from = open[next];
        for (const MemberIds& relatives :
             {family.parentsOf(from), family.partnersOf(from), family.childrenOf(from)})
            for (const MemberId relative : relatives)
                if (steps[relative] == kFarRelative) steps[open.emplace_back(relative)] = steps[from] + 1;
    }
    return steps;
}

/// How many years the birth lies from the one that the looks and the photo's year suggest.
int misfitOf(const std::optional<people::DateRange>& born, const std::vector<Sighting>& sightings) {
    constexpr int kMisfitOfUnknown = 25;
    if (sightings.empty() || !sightings[0].age || !sightings[0].date.isKnown()) return 0;
    if (!born) return kMisfitOfUnknown;
    return std::abs(sightings[0].date.best - static_cast<int>(*sightings[0].age) -
                    people::yearOf(born->middle()));
}

}  // namespace

bool Sighting::allows(const std::optional<people::DateRange>& born,
                      const std::optional<people::DateRange>& died) const {
    static const int nextYear = QDate::currentDate().year() + 1;
    int first = std::max(date.isStated() ? date.from() : 0, kFirstPortraits);
    int last = std::min(date.isStated() ? date.to() : nextYear, nextYear);
    if (died) last = std::min(last, died->widest().lastYear());
    if (born) {
        const double youngest = age ? std::max(0.0, (*age + 2) / kMostFactorOff - 2 - kMostYearsOff) : 0;
        const double oldest = age ? (*age + 2) * kMostFactorOff - 2 + kMostYearsOff : kGreatestAge;
        first = std::max(first, born->widest().firstYear() + static_cast<int>(youngest));
        last =
            std::min(last, born->widest().lastYear() + std::min(static_cast<int>(oldest) + 1, kGreatestAge));
    }
    return first <= last;
}

std::vector<NameMatch> searchFamily(const Family& family, const QString& typed,
                                    const std::vector<Sighting>& sightings) {
    const QString folded = foldedName(typed);
    const std::string whole = folded.toStdString();
    std::vector<std::string> words;
    for (const QString& word : folded.split(' ', Qt::SkipEmptyParts)) words.push_back(word.toStdString());
    const std::vector<int> steps = stepsToFaces(family);
    std::vector<int> byPhotos(family.size());
    for (int rank = 0; rank < std::ssize(family.withFaces()); ++rank)
        byPhotos[family.withFaces()[rank]] = rank;

    std::vector<std::pair<std::array<int, 4>, NameMatch>> ranked;
    const std::vector<std::string> none;
    for (MemberId id = 0; id < family.size(); ++id) {
        const std::vector<std::string>& inTree =
            id < family.tree().size() ? family.tree().people()[id].foldedNames : none;
        std::vector<std::string> given;
        if (!words.empty())
            for (const QString& name : family.namesGivenTo(id))
                given.push_back(foldedName(name).toStdString());
        const auto anyName = [&](const auto& fits) {
            return std::ranges::any_of(inTree, fits) || std::ranges::any_of(given, fits);
        };
        const auto hasAllWords = [&](Extent extent) {
            return std::ranges::all_of(words, [&](const std::string& word) {
                if (anyName([&](const std::string& name) { return hasWord(name, word, extent); }))
                    return true;
                const auto born = word[0] >= '0' && word[0] <= '9' ? family.birthOf(id) : std::nullopt;
                return born && hasWord(std::to_string(people::yearOf(born->middle())), word, extent);
            });
        };
        if (!hasAllWords(Extent::Start)) continue;
        const std::optional<people::DateRange> born = family.birthOf(id);
        const std::optional<people::DateRange> died = family.deathOf(id);
        const bool isNickname =
            id < family.tree().size() &&
            std::ranges::count(people::nicknamesOf(family.tree().people()[id]), whole) > 0;
        const NameMatch match{
            id, isNickname || anyName([&](const std::string& name) { return name == whole; }),
            std::ranges::all_of(sightings, [&](const Sighting& each) { return each.allows(born, died); }),
            !words.empty() && hasAllWords(Extent::Whole)};
        ranked.push_back({{!match.isExact, !match.isPart, steps[id],
                           steps[id] == 0 ? byPhotos[id] : misfitOf(born, sightings)},
                          match});
    }
    std::ranges::stable_sort(
        ranked, {}, [](const auto& each) -> const auto& { return each.first; });
    std::vector<NameMatch> matches;
    matches.reserve(ranked.size());
    for (const auto& [rank, match] : ranked) matches.push_back(match);
    return matches;
}

bool isWorthOffering(const Family& family, const NameMatch& match) {
    return match.isPossible || (match.isExact && family.hasFace(match.member));
}

MemberIds bearersAmong(const Family& family, const std::vector<NameMatch>& matches) {
    MemberIds inFull, inPart;
    for (const NameMatch& match : matches)
        if ((match.isExact || match.isPart) && isWorthOffering(family, match))
            (match.isExact ? inFull : inPart).push_back(match.member);
    return inFull.empty() ? inPart : inFull;
}

}  // namespace likeness::album
