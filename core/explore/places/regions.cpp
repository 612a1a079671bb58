#include "core/explore/places/regions.h"

#include <QLocale>
#include <QStandardPaths>

#include "core/common/tables/table.h"
#include "core/explore/places/spelling.h"

namespace likeness::explore {
namespace {

QString regionSpelling(const QString& text) {
    const QString loose = looseSpelling(text).replace(" & ", " and ");
    return loose.startsWith("the ") ? loose.mid(4) : loose;
}

QList<QStringList> rowsOfGeoNames(const QString& name, int leastCells) {
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(readGeoNames(name)).split(u'\n'))
        if (const QStringList cells = line.split(u'\t'); cells.size() >= leastCells && !line.startsWith(u'#'))
            rows << cells;
    return rows;
}

}  // namespace

QByteArray readGeoNames(const QString& name) {
    const QString path =
        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "libtimezonemap/ui/" + name);
    return path.isEmpty() ? QByteArray() : tables::readText(path);
}

const Regions& Regions::get() {
    static const Regions regions;
    return regions;
}

Regions::Regions() {
    for (const QStringList& cells : rowsOfGeoNames("countryInfo.txt", 5)) {
        names_[cells[0]] = cells[4];
        add(cells[0], {cells[0], cells[1], cells[4]});
    }
    // Qt knows the newer English names, and what each country calls itself.
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
        if (const QString key = QLocale::territoryToCode(locale.territory()); names_.contains(key))
            add(key, {QLocale::territoryToString(locale.territory()), locale.nativeTerritoryName()});
    add("GB", {"UK", "Britain", "Great Britain"});
    add("US", {"United States of America"});
    add("NL", {"Holland"});
    add("AE", {"UAE"});
    for (const QStringList& cells : rowsOfGeoNames("admin1Codes.txt", 3)) {
        names_[cells[0]] = cells[1];
        add(cells[0], {cells[1], cells[2]});
        if (const QString code = cells[0].mid(3); !code.isEmpty() && code[0].isLetter())
            add(cells[0], {code});
    }
}

void Regions::add(const QString& key, const QStringList& spellings) {
    for (const QString& spelling : spellings) {
        if (spelling.isEmpty()) continue;
        if (QStringList& keys = keys_[regionSpelling(spelling)]; !keys.contains(key)) keys << key;
    }
}

QStringList Regions::called(const QString& text) const {
    return keys_.value(regionSpelling(text));
}

QString Regions::countryCalled(const QString& text) const {
    const QString first = called(text).value(0);
    return first.contains(u'.') ? QString() : first;
}

}  // namespace likeness::explore
