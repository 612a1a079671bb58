#pragma once

#include "core/people/resemblance/face_table.h"

namespace likeness::people {

/// How far each camera's dates can be believed, going by the answers that tested them.
class Clocks {
public:
    enum class Standing {
        Right,
        Shifted,  ///< set wrongly: it orders its own photos, and no others
        Useless   ///< its dates are not when the pictures were taken, as with a scanner
    };

    Clocks() = default;
    explicit Clocks(const FaceTable& table);

    /// Records a question about two dated photos.
    void test(std::uint64_t first, std::uint64_t second, bool contradicted);
    /// Of two cameras that disagree with an answer, the likelier culprit.
    std::uint64_t culprit(std::uint64_t first, std::uint64_t second) const;

    Standing standing(std::uint64_t camera) const;
    /// Whether a question between photos of these two cameras, which may be one, would be a useful spot
    /// check.
    bool wantsTest(std::uint64_t first, std::uint64_t second) const;
    /// Changes with any camera's standing.
    std::uint64_t fingerprint() const;

private:
    struct Record {
        int tests = 0;
        int strikes = 0;

        bool isDamning() const { return strikes >= 2 && 3 * strikes >= tests; }
        bool isOpen() const { return !isDamning() && tests < 2 + 2 * strikes; }
    };
    struct Clock {
        int photos = 0;
        Record own;
        Record againstOthers;
    };

    std::unordered_map<std::uint64_t, Clock> clocks_;
    int datedPhotos_ = 0;
};

}  // namespace likeness::people
