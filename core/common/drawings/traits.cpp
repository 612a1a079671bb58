#include "core/common/drawings/traits.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/drawings/dice.h"

namespace likeness::drawings {

Traits traitsOf(quint64 seed, int person) {
    constexpr std::array<QRgb, 7> skins{0xfbd9c0, 0xb97a52, 0xf0c29c, 0x8d5a3b, 0xf7cdb4, 0xd9a273, 0xe8b48a};
    constexpr std::array<QRgb, 6> anyHair{0xc2501f, 0x2a2125, 0xe0ac45, 0x5c3822, 0x8f3524, 0x94622f};
    constexpr std::array<QRgb, 3> darkHair{0x211a1d, 0x45281b, 0x5e231b};
    constexpr std::array<QRgb, 4> eyes{0x3f83c9, 0x5e3a1e, 0x3f9460, 0xa2732a};

    // Each feature steps through its options with its own period, so that combinations repeat late.
    Dice cast(seed, Purpose::Cast);
    const auto step = [&](std::size_t options, quint64 stride = 1) {
        return (static_cast<quint32>(person) * stride + cast.below(1000)) % options;
    };
    Traits traits;
    traits.style = static_cast<HairStyle>((static_cast<quint32>(person) + 2ULL * cast.below(5)) % 10);
    traits.skin = skins[step(skins.size())];
    const std::size_t hair = step(anyHair.size());
    traits.hair = traits.skin.lightness() < 150 ? darkHair[hair % darkHair.size()] : anyHair[hair];
    traits.eyes = eyes[step(11) % eyes.size()];
    traits.mark = static_cast<Mark>(step(13, 3) % 5);
    traits.favourite = QColor::fromHsv(static_cast<int>(step(360, 137)), 150, 190).toRgb();

    Dice own(seed, Purpose::Traits, person);
    traits.width = own.between(0.92, 1.1);
    traits.jaw = own.between(0.8, 1.15) + (traits.isWoman() ? 0 : 0.2);
    traits.eyeGap = own.between(0.9, 1.1);
    traits.nose = own.between(0.75, 1.35);
    traits.ears = own.between(0.8, 1.3);
    traits.brows = own.between(0.7, 1.1) + (traits.isWoman() ? 0 : 0.45);
    traits.mouth = own.between(0.85, 1.2);
    traits.glassesFrom = own.chance(0.25) ? own.between(7, 16) : own.between(44, 72);
    traits.roundGlasses = own.chance(0.5);
    if (!traits.isWoman()) {
        traits.whiskers = static_cast<Whiskers>(own.below(3));
        traits.balds = own.chance(0.5);
    }
    return traits;
}

double maturity(double age) {
    return 1 - std::pow(1 - std::clamp(age / 23, 0.0, 1.0), 1.6);
}

double weathering(double age) {
    return std::clamp((age - 26) / 62, 0.0, 1.0);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto part = [share](float a, float b) {
        return std::lerp(a, b, std::clamp(static_cast<float>(share), 0.0F, 1.0F));
    };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

}  // namespace likeness::drawings
