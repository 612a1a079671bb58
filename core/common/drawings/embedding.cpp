#include "core/common/drawings/embedding.h"

#include <cmath>

#include "core/common/drawings/dice.h"

namespace likeness::drawings {
namespace {

constexpr int kEmbeddingSize = 128;
constexpr double kTypicalLength = 1.4;

enum class Feature { Mean, Baby, Age, Sex, Skin, Hair, Style, Eyes, Own, OwnYouth, OwnOldAge };

/// Adds a random direction of about the given length.
void addDirection(std::vector<float>& sum, Dice dice, double length) {
    const double bound = kTypicalLength * length * std::sqrt(3.0 / kEmbeddingSize);
    for (float& value : sum) value += static_cast<float>(bound * dice.between(-1, 1));
}

}  // namespace

std::vector<float> embed(quint64 seed, const Traits& traits, int person, double age, int shot) {
    std::vector<float> sum(kEmbeddingSize);
    const auto add = [&](Feature feature, unsigned variant, double length) {
        const auto index = static_cast<int>((variant & 0xffffffU) << 4 | static_cast<unsigned>(feature));
        addDirection(sum, Dice(seed, Purpose::Direction, index), length);
    };
    const double babyish = std::exp(-age / 4);
    const double formed = 1 - 0.7 * babyish;
    const double life = 2 * std::sqrt(age / 90);  // an angle: looks change fastest in childhood
    add(Feature::Mean, 0, 0.9);
    add(Feature::Baby, 0, 0.26 * babyish);
    add(Feature::Age, 0, 0.3 * (std::sqrt(age / 90) - 0.55));
    add(Feature::Sex, traits.isWoman(), 0.13 * maturity(age));
    add(Feature::Skin, traits.skin.rgb(), 0.14 * formed);
    add(Feature::Hair, traits.hair.rgb(), 0.12 * formed);
    add(Feature::Style, static_cast<unsigned>(traits.style), 0.13 * formed);
    add(Feature::Eyes, traits.eyes.rgb(), 0.07 * formed);
    add(Feature::Own, person, 0.1 * formed);
    add(Feature::OwnYouth, traits.takesAfter.value_or(person), 0.2 * formed * std::cos(life));
    add(Feature::OwnOldAge, person, 0.21 * std::sin(life));
    addDirection(sum, Dice(seed, Purpose::Noise, shot), 0.17);
    return sum;
}

}  // namespace likeness::drawings
