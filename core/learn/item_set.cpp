#include "core/learn/item_set.h"

#include <QLocale>

#include <array>

#include "core/common/drawings/portrait.h"
#include "core/crowd/random.h"

namespace likeness::lessons {
namespace {

/// The nine hotels with which Algorithm 3 is introduced: three classes, each a run of prices.
ItemRows hotelRows(quint64 seed) {
    constexpr std::array kPrices{50, 55, 60, 100, 110, 120, 200, 220, 240};
    std::vector<int> order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    crowd::Random(seed, 3).shuffle(order);
    ItemRows rows;
    for (const int hotel : order) {
        rows.names << QObject::tr("Hotel %1%2").arg(QChar('A' + hotel / 3)).arg(hotel % 3 + 1);
        rows.values.push_back(kPrices[hotel]);
        rows.types << QString("%1★").arg(3 + hotel / 3);
    }
    return rows;
}

/// A, B, … Z, AA, AB: a label that nobody takes for a value.
QString lettersFor(int number) {
    return (number < 26 ? QString() : lettersFor(number / 26 - 1)) + QChar('A' + number % 26);
}

}  // namespace

ItemSet::ItemSet(const Scene& scene)
    : style(scene.items),
      seed(scene.settings.seed),
      hasValues(needsValues(scene.settings.problem)),
      hasTypes(!crowd::isRanking(scene.settings.problem)) {
    if (scene.generatesItems()) {
        truth = crowd::Truth::generate(scene.settings.n, scene.population, seed);
        const bool faces = style == ItemStyle::Faces;
        for (crowd::Item item = 0; item < size(); ++item) {
            tags << (hasTypes ? QString("#%1").arg(item + 1)
                     : faces  ? drawings::personName(item)
                              : lettersFor(item));
            names << (!faces     ? QObject::tr("Bar %1").arg(tags.back())
                      : hasTypes ? QObject::tr("Photo %1").arg(tags.back())
                                 : tags.back());
            typeNames << (faces ? drawings::personName(truth.type(item)) : lettersFor(truth.type(item)));
        }
    } else {
        ItemRows rows = style == ItemStyle::Hotels ? hotelRows(seed) : scene.rows;
        hasTruth = !scene.answers || hasTypes || !rows.values.empty();
        if (!hasTruth) rows.values.resize(rows.size());
        valueName = rows.valueName;
        truth = rows.truthFor(scene.settings.problem);
        names = rows.names;
        typeNames = rows.types;
        pictures = rows.pictures;
        for (const QString& name : names) tags << (style == ItemStyle::Hotels ? name.right(2) : name);
    }
    typeCount = static_cast<int>(truth.groups().size());
}

crowd::Settings ItemSet::adapt(crowd::Settings settings) const {
    settings.n = size();
    settings.error = settings.error.withSpacing(truth.spacing());
    return settings;
}

QString ItemSet::valueText(crowd::Item item) const {
    return (style == ItemStyle::Hotels ? "$" : "") + QLocale().toString(truth.value(item), 'g', 10);
}

QString ItemSet::facts(crowd::Item item) const {
    QStringList parts;
    if (hasTypes) parts << typeNames[item];
    if (hasValues) parts << valueText(item);
    return parts.join(", ");
}

double ItemSet::height(crowd::Item item) const {
    // Halved, so that the difference of two huge values stays finite.
    const double least = truth.value(truth.greatestFirst().back()) / 2;
    const double range = truth.value(truth.greatestFirst().front()) / 2 - least;
    return range > 0 ? (truth.value(item) / 2 - least) / range : 1;
}

}  // namespace likeness::lessons
