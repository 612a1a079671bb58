#pragma once

#include <QRandomGenerator>

#include <array>

namespace likeness::drawings {

/// What a stream of random numbers is for, so that no two uses share one.
enum class Purpose : quint32 { Cast, Traits, Pose, Photo, Direction, Noise, Plan, Looks };

/// Random numbers that depend only on the arguments, on every platform.
class Dice {
public:
    Dice(quint64 seed, Purpose purpose, int index = 0) {
        const std::array words{static_cast<quint32>(seed), static_cast<quint32>(seed >> 32),
                               static_cast<quint32>(purpose), static_cast<quint32>(index)};
        generator_ = QRandomGenerator(words.data(), words.size());
    }

    double between(double low, double high) { return low + generator_.bounded(high - low); }
    int below(int count) { return generator_.bounded(count); }
    bool chance(double probability) { return between(0, 1) < probability; }

private:
    QRandomGenerator generator_;
};

}  // namespace likeness::drawings
