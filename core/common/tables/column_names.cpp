#include "core/common/tables/column_names.h"

#include <QRegularExpression>

#include <array>
#include <utility>

namespace likeness::tables {
namespace {

/// `HomeLängengrad_2 (°)` becomes `home langengrad`.
QString wordsOf(const QString& name) {
    static const QRegularExpression accent(R"(\p{Mn})");
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}))");
    static const QRegularExpression gap(R"(\P{L}+)");
    const QString spaced = name.normalized(QString::NormalizationForm_D).remove(accent).replace(hump, " ");
    return bareName(spaced).replace(gap, " ").trimmed();
}

}  // namespace

Axis axisNamed(const QString& name) {
    // A lone letter says little, so x may stand only beside a word for a position: `gyro_x` is no axis.
    const auto letter = [](const char* axis) {
        return QRegularExpression(
            QString(
                R"(^((point|pos|position|coord|coordinate|utm)[ _.-]?)?%1([ _.-]?(coord|coordinate|pos))?$)")
                .arg(axis));
    };
    static const std::array letters{std::pair{Axis::X, letter("x")}, std::pair{Axis::Y, letter("y")},
                                    std::pair{Axis::Z, letter("z")}};
    static const std::array words{
        std::pair{
            Axis::Longitude,
            QRegularExpression(R"(\b(lon|lng|long|longitud(e|ine)?|lae?nge(ngrad)?|lengte(graad)?)\b)")},
        std::pair{Axis::Latitude,
                  QRegularExpression(R"(\b(lat|latitud(e|ine)?|breite(ngrad)?|breedte(graad)?)\b)")},
        std::pair{Axis::Easting, QRegularExpression(R"(\beastings?\b)")},
        std::pair{Axis::Northing, QRegularExpression(R"(\bnorthings?\b)")}};
    if (name.isEmpty()) return Axis::None;
    const QString bare = bareName(name);
    for (const auto& [axis, pattern] : letters)
        if (pattern.match(bare).hasMatch()) return axis;
    const QString spelled = wordsOf(name);
    Axis found = Axis::None;
    for (const auto& [axis, pattern] : words)
        if (pattern.match(spelled).hasMatch() && std::exchange(found, axis) != Axis::None) return Axis::None;
    return found;
}

bool mayNameASize(const QString& name) {
    return QStringList{"lange", "laenge", "breite", "lengte", "breedte"}.contains(
        wordsOf(name).section(u' ', -1));
}

Axis directionOf(Axis axis) {
    if (axis == Axis::Longitude || axis == Axis::Easting) return Axis::X;
    return axis == Axis::Latitude || axis == Axis::Northing ? Axis::Y : axis;
}

QString bareName(const QString& name) {
    static const QRegularExpression unit(R"(\s*[(\[].*[)\]]$|[ _](deg|degrees|dd)$)");
    return name.normalized(QString::NormalizationForm_C).toLower().remove(unit);
}

bool isNamedAsPlace(const QString& name) {
    static const QRegularExpression place(
        R"(\b(city|town|place|location|where|site|stadt|(stand|wohn)?ort|ville|ciudad|citta|plaats)s?( name)?$)");
    return place.match(wordsOf(name)).hasMatch();
}

bool isNamedAsRegion(const QString& name) {
    static const QRegularExpression region(
        R"(\b(country|nation|state|province|(bundes)?land|staat|pays|pais|paese)( name| code| iso)?$|^(cc|iso)$)");
    return region.match(wordsOf(name)).hasMatch();
}

bool isHeading(const QString& name) {
    static const QRegularExpression other("^(names?|labels?|title|who|person|country|x|lon|lat)$");
    return isNamedAsPlace(name) || isNamedAsId(name) || other.match(wordsOf(name)).hasMatch();
}

bool isNamedAsId(const QString& name) {
    static const QRegularExpression id(
        R"(^(?i:#|id|idx|index|row|no\.?|nr\.?|number|node|key|[fgo]id|objectid|geonameid|unnamed: \d+|)"
        R"(zip|zip ?code|post(al)?[ _]?code|.*[ _.-](id|no|nr))$|^(?i:id[ _.-])|[a-z](ID|Id)$)");
    return id.match(name).hasMatch();
}

}  // namespace likeness::tables
