#include "core/photos/companions.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

#include "core/photos/file_kinds.h"

namespace likeness::photos {
namespace {

/// The digits of a name, up to its last number that is long enough for a camera's counter or clock.
QString shotNumber(const QString& name) {
    static const QRegularExpression numbered(R"(^.*\d{4})");
    return numbered.match(stemOf(name)).captured().removeIf([](QChar one) { return !one.isDigit(); });
}

}  // namespace

QHash<QString, QString> likelyCompanions(const QStringList& raws, QStringList developed) {
    std::ranges::sort(developed, std::greater());
    QHash<QString, QString> byStem, companions;
    for (const QString& name : developed) byStem[stemOf(name).toLower()] = name;
    QHash<QString, QStringList> rawsByNumber, developedByNumber;
    for (const QString& raw : raws) {
        if (const auto same = byStem.constFind(stemOf(raw).toLower()); same != byStem.cend())
            companions[raw] = *same;
        rawsByNumber[shotNumber(raw)] << raw;
    }
    if (companions.size() == raws.size()) return companions;
    for (const QString& name : developed) developedByNumber[shotNumber(name)] << name;
    for (const auto& [number, names] : rawsByNumber.asKeyValueRange())
        if (const QStringList others = developedByNumber.value(number);
            !number.isEmpty() && names.size() == 1 && others.size() == 1 && !companions.contains(names[0]))
            companions[names[0]] = others[0];
    return companions;
}

QHash<QString, QString> likelyOriginals(const QStringList& pictures) {
    QHash<QString, QString> originals;
    for (const QString& name : pictures)
        if (const qsizetype mark = name.lastIndexOf('.') - 2;
            mark > 0 && QStringView(name).mid(mark, 2) == u"_a")
            originals[name] = QString(name).remove(mark, 2);
    if (originals.isEmpty()) return originals;
    const QSet<QString> all(pictures.begin(), pictures.end());
    originals.removeIf([&](auto pair) { return !all.contains(pair.value()); });
    return originals;
}

}  // namespace likeness::photos
