#pragma once

#include "core/people/resemblance/face_set.h"
#include "core/people/values/entry.h"

namespace likeness::people {

/// What the engine saw when it asked a question. It is kept with the answer, so that calibration learns from
/// true forecasts, not from a metric that the answer has since shaped.
struct Forecast {
    std::string describer;  ///< another describer's features mean something else
    Features features{};
    float competition = 0;  ///< the log odds taken off for other likely people
    float logOdds = 0;      ///< of "same person", by resemblance alone
    int votes = 0;          ///< earlier yeses less earlier noes on the same matter
    bool isCheck = false;

    std::string text() const;
    /// Nothing for text of another form.
    static std::optional<Forecast> from(std::string_view text);
};

/// An entry of the log, with what is worked out from it once.
struct Statement {
    Statement(Entry logged, std::size_t at);

    Entry entry;
    std::size_t position;
    std::optional<Forecast> forecast;
    std::uint64_t hash = 0;  ///< of the entry
};

using Log = std::span<const Statement>;

}  // namespace likeness::people
