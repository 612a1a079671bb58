#pragma once

#include <unordered_set>

#include "core/people/evidence/statement.h"
#include "core/people/timeline/clocks.h"
#include "core/people/timeline/graph.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// What the log and the believable dates say about the order of photos, whoever is in them.
///
/// Photos that the log mentions are *instants*; tied ones share an instant. Edits beat answers, answers beat
/// ties and dates, and otherwise the later beats the earlier, so that what is left never runs in a circle.
class Precedence {
public:
    struct Instant {
        std::optional<std::int64_t> date;
        int cluster = 0;
        int answers = 0;
    };
    /// Instants linked by arrows.
    struct Cluster {
        std::vector<int> instants;
        std::vector<Arrow> arrows;
        std::uint64_t fingerprint = 0;
    };

    Precedence() = default;
    Precedence(const FaceTable& table, std::span<const Statement> log);

    /// kNone for a photo that the log does not mention.
    int instantOf(int photo) const { return instantOf_[photo]; }
    const Instant& instant(int index) const { return instants_[index]; }
    const Cluster& cluster(int index) const { return clusters_[index]; }

    /// Whether the photo has a date that no answer contradicts, and how its camera's clock stands.
    Clocks::Standing standing(int photo) const { return standing_[photo]; }
    const Clocks& clocks() const { return clocks_; }

    bool wasAsked(int photo, int other) const { return asked_.contains(pairKey(photo, other)); }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    class Reader;

    std::vector<int> instantOf_;
    std::vector<Instant> instants_;
    std::vector<Cluster> clusters_;
    std::vector<Clocks::Standing> standing_;
    Clocks clocks_;
    std::unordered_set<std::uint64_t> asked_;
    std::vector<Conflict> conflicts_;
};

}  // namespace likeness::people
