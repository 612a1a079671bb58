#include "core/crowd/error_model.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace likeness::crowd {

ErrorModel ErrorModel::constant(double p) {
    if (p >= 0.5)
        throw std::invalid_argument(
            "A crowd that errs half the time or more is no better than a coin. Give an error from 0 to "
            "0.49.");
    if (std::isnan(p) || p < 0 || p > kMostError)
        throw std::invalid_argument("The error must be from 0 to 0.49.");
    return {Kind::Constant, p};
}

ErrorModel ErrorModel::valueGap(double scale) {
    if (!std::isfinite(scale) || scale <= 0)
        throw std::invalid_argument("The scale of an error by value must be above 0.");
    return {Kind::ValueGap, scale};
}

ErrorModel ErrorModel::parse(std::string_view text) {
    std::string lower;
    for (const unsigned char letter : text)
        if (!std::isspace(letter)) lower += static_cast<char>(std::tolower(letter));
    if (lower == "linear") return linear();
    if (lower == "exponential") return exponential();
    if (lower == "human") return human();
    if (const std::size_t colon = lower.find(':'); colon != std::string::npos) {
        double number = 0;
        const char* end = lower.data() + lower.size();
        const auto [stop, problem] = std::from_chars(lower.data() + colon + 1, end, number);
        if (problem == std::errc() && stop == end) {
            if (lower.substr(0, colon) == "constant") return constant(number);
            if (lower.substr(0, colon) == "value") return valueGap(number);
        }
    }
    throw std::invalid_argument("'" + std::string(text) +
                                "' is no error model. Give constant:P (such as constant:0.2), linear, "
                                "exponential, value:SCALE or human.");
}

std::string ErrorModel::name() const {
    if (kind_ == Kind::Linear) return "linear";
    if (kind_ == Kind::Exponential) return "exponential";
    if (kind_ == Kind::Human) return "human";
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), parameter_).ptr;
    return (kind_ == Kind::Constant ? "constant:" : "value:") + std::string(digits.data(), end);
}

ErrorModel ErrorModel::withSpacing(double spacing) const {
    if (!std::isfinite(spacing) || spacing <= 0)
        throw std::invalid_argument("The spacing of the values must be above 0.");
    ErrorModel spaced = *this;
    spaced.spacing_ = spacing;
    return spaced;
}

double ErrorModel::valueError(int rankGap, double valueGap) const {
    if (kind_ == Kind::Constant) return parameter_;
    if (kind_ == Kind::Linear) return 1.0 / (rankGap + 2);
    if (kind_ == Kind::Exponential) return std::ldexp(1.0, -(rankGap + 1));
    const double confusion = 1 / (1 + std::exp(valueGap / parameter_));
    return kind_ == Kind::Human ? kHumanSlips + (1 - 2 * kHumanSlips) * confusion : confusion;
}

double ErrorModel::typeError() const {
    return kind_ == Kind::ValueGap || kind_ == Kind::Human ? kHumanSlips : valueError(1);
}

}  // namespace likeness::crowd
