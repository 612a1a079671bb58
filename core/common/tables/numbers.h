#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace likeness::tables {

/// What a cell means where the decimal mark is a point, and where it is a comma. `12.5` and `1.234,5` have
/// one reading, `12` has the same one twice, and `1,234` has two that differ.
struct NumberReadings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool any() const { return withPoint || withComma; }
};

/// Understands exponents, thousands separators, `$5`, `−5`, `(5)`, `5-` and `52°31′12″ N`. NaN and infinity
/// are readings too.
NumberReadings readNumber(std::string_view cell);

/// For a cell without the rest of its column: `11,582` is taken for a decimal. NaN where it is no number.
double likeliestNumber(const QString& cell);

/// A number, or what programs write in place of one: `NA`, `null`, `#DIV/0!`.
bool standsForNumber(std::string_view cell);

}  // namespace likeness::tables
