#include "core/explore/places/typed_places.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

#include "core/common/io/failure.h"
#include "core/explore/places/listed_source.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"
#include "core/explore/places/world.h"

namespace likeness::explore {
namespace {

/// Whether `word` says where the place `name` lies, and is not the next place. It could be either: Berlin and
/// New York are states as well as towns. Throws io::Failure where both readings make sense and differ.
bool qualifies(const QString& word, const QString& name) {
    const World& world = World::get();
    const QStringList regions = Regions::get().called(word);
    if (regions.isEmpty()) return false;
    const auto liesThere = [&](std::size_t town) { return world.towns()[town].liesIn(regions); };
    const std::vector<std::size_t> asTown = world.townsCalled(word), namesakes = world.townsCalled(name);
    // A region without any town more likely means the village that it is named after.
    if (asTown.empty())
        return std::ranges::any_of(world.towns(), [&](const Town& town) { return town.liesIn(regions); });
    const bool isMostlyACountry = !Regions::get().countryCalled(word).isEmpty() &&
                                  looseSpelling(world.towns()[asTown[0]].name) != looseSpelling(word) &&
                                  liesThere(asTown[0]);
    if (isMostlyACountry || (!namesakes.empty() && liesThere(namesakes[0]))) return true;
    // A state's name that a small town happens to bear, or an airport's code, means the state.
    constexpr qint64 kWellKnown = 500'000;
    if (std::ranges::none_of(namesakes, liesThere)) return false;
    if (word.size() <= 2 || world.towns()[asTown[0]].population < kWellKnown) return true;
    throw io::Failure(
        QObject::tr("“%1, %2” may be one place or two. Write “%1 (%2)” or “%1; %2”.").arg(name, word));
}

}  // namespace

std::shared_ptr<const tables::PointSource> typedPlaces(const QString& text) {
    // A comma within a number or between brackets parts nothing.
    static const QRegularExpression lineEnd("[\r\n;]+"), parting(R"(\t|(?:(?<!\d),|,(?!\d))(?![^(]*\)))");
    static const QRegularExpression weighed(R"(^(.*?)(?:^|\s+[×x*]?|\s*[:×*])\s*(\d+(?:\.\d+)?)$)");
    struct Entry {
        QStringList words;
        std::optional<QString> weight;
    };
    std::vector<Entry> entries;
    for (const QString& line : text.split(lineEnd)) {
        const std::size_t before = entries.size();
        for (const QString& part : line.split(parting)) {
            const QRegularExpressionMatch number = weighed.match(part.simplified());
            const QString word = number.hasMatch() ? number.captured(1) : part.simplified();
            const bool isOpen = entries.size() > before && !entries.back().weight;
            if (word.isEmpty() && number.hasMatch() && !isOpen)
                throw io::Failure(QObject::tr("The number %1 follows no place that it could weigh.")
                                      .arg(number.captured(2)));
            if (!word.isEmpty()) {
                if (!isOpen || !qualifies(word, entries.back().words[0])) entries.emplace_back();
                entries.back().words << word;
            }
            if (number.hasMatch()) entries.back().weight = number.captured(2);
        }
    }
    if (entries.empty()) throw io::Failure(QObject::tr("Name at least one place."));
    std::vector<tables::PointSource::Column> columns{{"place", false}};
    if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.weight.has_value(); }))
        columns.push_back({"weight"});
    auto table = std::make_shared<ListedSource>(QObject::tr("The group"), columns);
    for (const Entry& entry : entries) table->addRow({entry.words.join(", "), entry.weight.value_or("1")});
    return table;
}

}  // namespace likeness::explore
