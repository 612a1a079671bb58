#include "core/album/exports/parts.h"

#include <QObject>

#include <set>

#include "core/common/io/file_names.h"
#include "core/photos/file_kinds.h"

namespace likeness::exports {

PartNumbers numberParts(const library::Catalog& catalog) {
    std::set<library::PhotoId> withPages;
    for (const auto& [id, photo] : catalog.photos)
        if (photo.part.page > 0) withPages.insert(photo.whole);
    std::map<std::pair<library::PhotoId, int>, int> printsOnPage;
    PartNumbers numbers;
    for (const auto& [id, photo] : catalog.photos) {
        if (withPages.contains(photo.whole)) numbers[id].page = photo.part.page + 1;
        if (!photo.part.corners.isEmpty()) numbers[id].print = ++printsOnPage[{photo.whole, photo.part.page}];
    }
    return numbers;
}

QString stemOfPart(const QString& path, PartNumber number) {
    QString stem = shortened(photos::stemOf(path.section('/', -1)));
    if (number.page > 0) stem += QObject::tr(" page %1").arg(number.page);
    if (number.print > 0) stem += QObject::tr(" print %1").arg(number.print);
    return stem;
}

QString fileNameFor(const QString& text) {
    const auto twin = [](QChar character) { return QChar(character.unicode() + 0xFEE0); };
    QString name = text;
    for (QChar& character : name) {
        if (character.category() == QChar::Other_Control) character = ' ';
        if (QStringView(u"/\\:*?\"<>|").contains(character)) character = twin(character);
    }
    name = shortened(name.simplified()).trimmed();
    if (name.startsWith('.')) name.front() = twin('.');
    if (name.endsWith('.')) name.back() = twin('.');
    return name.isEmpty() ? "_" : name;
}

QString shortened(QString name) {
    constexpr int kMostBytes = 210;
    name.truncate(kMostBytes);
    while (io::nativePath(name).size() > kMostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return name;
}

}  // namespace likeness::exports
