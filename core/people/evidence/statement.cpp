#include "core/people/evidence/statement.h"

#include <charconv>

namespace likeness::people {
namespace {

/// Change it with the meaning of any feature; older forecasts are then passed over.
constexpr std::string_view kForecastTag = "forecast ";
constexpr float kThousandths = 1000;

}  // namespace

std::string Forecast::text() const {
    std::string text = std::string(kForecastTag) + describer;
    const auto put = [&](long value) { text.append(" ").append(std::to_string(value)); };
    put(isCheck ? 1 : 0);
    put(votes);
    put(std::lround(competition * kThousandths));
    put(std::lround(logOdds * kThousandths));
    for (const float feature : features) put(std::lround(feature * kThousandths));
    return text;
}

std::optional<Forecast> Forecast::from(std::string_view text) {
    if (!text.starts_with(kForecastTag)) return std::nullopt;
    text.remove_prefix(kForecastTag.size());
    const std::string_view describer = text.substr(0, text.find(' '));
    const char* at = text.data() + describer.size();
    const char* const end = text.data() + text.size();
    std::array<int, 4 + FeatureCount> values{};
    for (int& value : values) {
        if (at == end || *at != ' ') return std::nullopt;
        const auto parsed = std::from_chars(at + 1, end, value);
        if (parsed.ec != std::errc{}) return std::nullopt;
        at = parsed.ptr;
    }
    const auto real = [&](int index) { return static_cast<float>(values[index]) / kThousandths; };
    Forecast forecast{std::string(describer), {}, real(2), real(3), values[1], values[0] != 0};
    for (int i = 0; i < FeatureCount; ++i) forecast.features[i] = real(4 + i);
    return forecast;
}

Statement::Statement(Entry logged, std::size_t at) : entry(std::move(logged)), position(at) {
    if (entry.kind == EntryKind::Same || entry.kind == EntryKind::Different)
        forecast = Forecast::from(entry.text);
    hash = static_cast<std::uint64_t>(entry.kind);
    for (const std::string* text : {&entry.text, &entry.identity, &entry.answerer})
        hash = hashed(hash, std::hash<std::string>{}(*text));
    for (const PhotoId photo : entry.photos) hash = hashed(hash, photo);
    for (const FaceId face : entry.faces) hash = hashed(hash, face);
    hash = hashed(hash, entry.faces.size());
    for (const FaceId face : entry.others) hash = hashed(hash, face);
}

}  // namespace likeness::people
