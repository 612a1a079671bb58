#include "core/people/grouping/name_matcher.h"

#include <numeric>

#include "core/people/grouping/family_model.h"

namespace likeness::people {
namespace {

using Mention = WrittenNames::Mention;

/// One over the chance that a face is any one person, before anything is known of it.
constexpr float kPeopleInAlbum = 40;
constexpr int kMostGuesses = 6;

float oddsOf(WrittenIn source) {
    return source == WrittenIn::Folder ? kTuning.folderOdds : kTuning.writtenOdds;
}

std::uint64_t hashOf(const std::vector<Mention>& mentions) {
    std::uint64_t hash = 0;
    for (const Mention& mention : mentions)
        hash = hashed(hashed(hash, mention.bearers->front()), mention.bearers->size());
    return hash;
}

std::size_t placeInPhoto(const FaceTable& table, Row face) {
    return std::ranges::find(table.photoOf(face).faces, face) - table.photoOf(face).faces.begin();
}

}  // namespace

/// The evidence of some faces' photos for each of the likeliest bearers.
class NameMatcher::Tally {
public:
    /// A face in a photo with names.
    struct Witness {
        Row face = kNone;
        const std::vector<Mention>* mentions = nullptr;
        std::vector<float> shares = {};
    };

    Tally(const NameMatcher& matcher, const FamilyModel& family, const Rows& faces, const Normal& birth)
        : family_(family), birth_(birth) {
        for (const Row face : faces) {
            oldestAge_ = std::max(oldestAge_, family.table[face].age.value_or(0));
            const std::vector<Mention>& mentions = family.written.mentionsIn(family.table[face].photo);
            if (mentions.empty()) continue;
            witnesses.push_back({face, &mentions});
            matcher.leftFor(family, face, witnesses.back().shares);
        }
        if (!witnesses.empty()) listCandidates();
    }

    /// Without the word of `except`, if it is one of the witnesses.
    NameGuesses guesses(const Witness* except = nullptr) const {
        NameGuesses guesses;
        float highest = 0;
        for (const Candidate& each : candidates_) {
            guesses.push_back({each.bearer, each.logOdds - (except ? evidenceFor(each.bearer, *except) : 0)});
            highest = std::max(highest, guesses.back().chance);
        }
        float sum = std::exp(-highest);
        for (NameGuess& guess : guesses) sum += guess.chance = std::exp(guess.chance - highest);
        for (NameGuess& guess : guesses) guess.chance /= sum;
        return guesses;
    }

    std::vector<Witness> witnesses;

private:
    struct Candidate {
        int bearer = kNone;
        float logOdds = 0;
    };

    float evidenceFor(int bearer, const Witness& witness) const {
        float ratio = 1;
        bool listsPeople = false;
        for (std::size_t i = 0; i < witness.shares.size(); ++i) {
            const Mention& mention = (*witness.mentions)[i];
            if (mention.mayMean(bearer)) ratio += kPeopleInAlbum * oddsOf(mention.source) * witness.shares[i];
            listsPeople = listsPeople || mention.source != WrittenIn::Folder;
        }
        // Whoever wrote down others would probably have written them down too.
        return std::log(ratio * (listsPeople ? kTuning.leftOutOfWriting : 1));
    }

    void listCandidates() {
        std::vector<std::pair<const std::vector<int>*, float>> names;
        for (const Witness& witness : witnesses) {
            for (std::size_t i = 0; i < witness.shares.size(); ++i) {
                const std::vector<int>* bearers = (*witness.mentions)[i].bearers;
                auto name = std::ranges::find(names, bearers, [](const auto& each) { return each.first; });
                if (name == names.end()) name = names.insert(name, {bearers, 0});
                name->second += witness.shares[i];
            }
        }
        keepHighest(names, 2 * kMostGuesses, [](const auto& each) { return each.second; });
        for (const auto& [bearers, share] : names) addBearersOf(*bearers);
        for (Candidate& each : candidates_)
            for (const Witness& witness : witnesses) each.logOdds += evidenceFor(each.bearer, witness);
        keepHighest(candidates_, 2 * kMostGuesses, [](const Candidate& each) { return each.logOdds; });
    }

    /// Namesakes who could all be meant share one name's chance.
    void addBearersOf(const std::vector<int>& bearers) {
        std::vector<NameGuess> fits;
        float namesakes = 0;
        for (const int bearer : bearers) {
            const WrittenNames::Bearer& who = family_.written[bearer];
            const float weight = family_.written.isPhotographed(bearer) ? 1 : kTuning.unphotographedWeight;
            const float fit = family_.circumstances.eras().fitOf(birth_, oldestAge_, who.born, who.died);
            fits.push_back({bearer, weight * fit});
            namesakes += weight * std::min(fit, 1.F);
        }
        keepHighest(fits, kMostGuesses / 2, [](const NameGuess& each) { return each.chance; });
        for (const auto& [bearer, fit] : fits) {
            const float logOdds = std::log(
                std::max(fit / std::max(namesakes, kTuning.unphotographedWeight), 1e-9F) / kPeopleInAlbum);
            auto listed = std::ranges::find(candidates_, bearer, &Candidate::bearer);
            if (listed == candidates_.end()) listed = candidates_.insert(listed, {bearer, logOdds});
            listed->logOdds = std::max(listed->logOdds, logOdds);
        }
    }

    const FamilyModel& family_;
    Normal birth_;
    float oldestAge_ = 0;
    std::vector<Candidate> candidates_;
};

float logOddsOfOneName(const NameGuesses& a, const NameGuesses& b) {
    if (a.empty() || b.empty()) return 0;
    const auto sumOf = [](const NameGuesses& guesses) {
        return std::accumulate(guesses.begin(), guesses.end(), 0.F,
                               [](float sum, const NameGuess& each) { return sum + each.chance; });
    };
    float ratio = 1 - sumOf(a) * sumOf(b);
    for (const NameGuess& one : a)
        for (const NameGuess& other : b)
            ratio += one.bearer == other.bearer ? kPeopleInAlbum * one.chance * other.chance : 0;
    return std::log(std::max(ratio, kTuning.negligibleChance));
}

void NameMatcher::leftFor(const FamilyModel& family, Row face, std::vector<float>& shares) const {
    const int photo = family.table[face].photo;
    const std::vector<Mention>& mentions = family.written.mentionsIn(photo);
    const Rows& faces = family.table.photo(photo).faces;
    shares.assign(mentions.size(), 1);
    if (faces.size() == 1) return;
    const Claims& claims = claims_[photo];
    const bool hasClaims =
        claims.mentionsHash == hashOf(mentions) && claims.odds.size() == faces.size() * mentions.size();
    for (std::size_t place = 0; place < faces.size(); ++place) {
        if (faces[place] == face || family.partition.groupOf(faces[place]) == kNone) continue;
        // A large group's faces outside its sample have made no claim, and go by the group's name.
        const int taken = family.circumstances.guessAt(faces[place]).bearer;
        for (std::size_t i = 0; i < mentions.size(); ++i) {
            const float claim = hasClaims ? claims.odds[place * mentions.size() + i] : -1;
            shares[i] += claim >= 0 ? claim
                         : taken == kNone
                             ? 1
                             : (mentions[i].mayMean(taken) ? kPeopleInAlbum * oddsOf(mentions[i].source) : 0);
        }
    }
    for (float& share : shares) share = 1 / share;
}

NameGuesses NameMatcher::guess(const FamilyModel& family, const Rows& faces, const Normal& birth) const {
    NameGuesses guesses = Tally(*this, family, faces, birth).guesses();
    guesses.resize(std::min(countOf(guesses), kMostGuesses));
    return guesses;
}

NameGuesses NameMatcher::claim(const FamilyModel& family, const Rows& sample, const Normal& birth,
                               int stated) {
    const Tally tally(*this, family, sample, birth);
    for (const Tally::Witness& witness : tally.witnesses) {
        const std::vector<Mention>& mentions = *witness.mentions;
        const NameGuesses byOthers = stated == kNone ? tally.guesses(&witness) : NameGuesses{{stated, 1}};
        const float isOther =
            family.constraints.isNameStated(witness.face) ? kTuning.negligibleChance : kTuning.strayFaces;
        float unlisted = 1;
        for (const NameGuess& guess : byOthers) unlisted -= guess.chance;

        std::vector<float> weights(mentions.size());
        float total = 1;
        for (std::size_t i = 0; i < mentions.size(); ++i) {
            float chance = 0;
            for (const NameGuess& guess : byOthers)
                chance += mentions[i].mayMean(guess.bearer) ? guess.chance : 0;
            if (chance == 0) chance = unlisted / kPeopleInAlbum;
            weights[i] =
                oddsOf(mentions[i].source) * std::lerp(kPeopleInAlbum * std::max(chance, 0.F), 1.F, isOther);
            total += weights[i] * witness.shares[i];
        }

        Claims& claims = claims_[family.table[witness.face].photo];
        const std::size_t size = family.table.photoOf(witness.face).faces.size() * mentions.size();
        if (claims.mentionsHash != hashOf(mentions) || claims.odds.size() != size)
            claims = {hashOf(mentions), std::vector<float>(size, -1)};
        const std::size_t first = placeInPhoto(family.table, witness.face) * mentions.size();
        for (std::size_t i = 0; i < mentions.size(); ++i)
            claims.odds[first + i] = weights[i] / std::max(total - weights[i] * witness.shares[i], 1.F);
    }
    return stated == kNone ? tally.guesses() : NameGuesses{{stated, 1}};
}

}  // namespace likeness::people
