#pragma once

#include <QColor>

#include <optional>

namespace likeness::drawings {

/// Even styles are drawn on women, odd ones on men.
enum class HairStyle { Long, Parted, Bob, Curls, Bun, Quiff, Afro, Spikes, Plaits, Fringe };
enum class Mark { None, Freckles, MoleOnCheek, Dimples, MoleOnChin };
enum class Whiskers { None, Moustache, Beard };

/// What stays the same through a drawn person's life.
struct Traits {
    QColor skin, hair, eyes;
    QColor favourite;  ///< They always wear it.
    HairStyle style = HairStyle::Long;
    Mark mark = Mark::None;
    Whiskers whiskers = Whiskers::None;
    double width = 1, jaw = 1, eyeGap = 1, nose = 1, ears = 1, brows = 1, mouth = 1;  ///< 1 is average.
    double glassesFrom = 0;                                                           ///< An age.
    bool roundGlasses = false;
    bool balds = false;
    std::optional<int> takesAfter;  ///< The person whom they closely resemble as a child.

    bool isWoman() const { return static_cast<int>(style) % 2 == 0; }
};

/// Neighbouring numbers differ in hair style, skin, eyes, marks and clothes. Even numbers are women.
Traits traitsOf(quint64 seed, int person);

/// From 0 at birth to 1 in an adult.
double maturity(double age);

/// From 0 in a young adult to 1 at about ninety.
double weathering(double age);

QColor mix(const QColor& from, const QColor& to, double share);

}  // namespace likeness::drawings
