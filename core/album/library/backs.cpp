#include "core/album/library/backs.h"

#include "core/album/library/database.h"
#include "core/photos/backs.h"
#include "core/photos/path_dates.h"

namespace likeness::library {
namespace {

std::map<PhotoId, PhotoId> frontsByName(Database& database) {
    struct Folder {
        QStringList backs;
        QStringList others;
        QHash<QString, PhotoId> contents;
    };
    if (!database.scalar("SELECT 1 FROM photos WHERE is_paper").isValid()) return {};
    std::map<QString, Folder> folders;
    for (auto rows = database.select(
             "SELECT path, id, is_paper AND NOT EXISTS (SELECT 1 FROM faces WHERE faces.photo IN "
             "(SELECT id FROM photos part WHERE part.id = photos.id OR part.part_of = photos.id)) "
             "FROM files JOIN photos ON id = photo WHERE present");
         rows.next();) {
        const QString name = rows.text(0).section('/', -1);
        Folder& folder = folders[rows.text(0).chopped(name.size())];
        (rows.integer(2) != 0 && photos::isNamedLikeABack(name) ? folder.backs : folder.others) << name;
        folder.contents[name] = rows.integer(1);
    }
    std::map<PhotoId, PhotoId> fronts;
    for (const auto& [path, folder] : folders) {
        if (folder.backs.isEmpty()) continue;
        const QHash<QString, QString> found = photos::frontsOf(folder.backs, folder.others);
        for (const QString& back : folder.backs)
            if (found.contains(back) && folder.contents[found[back]] != folder.contents[back])
                fronts.try_emplace(folder.contents[back], folder.contents[found[back]]);
    }
    return fronts;
}

void takeCaption(Photo& front, const Photo& back) {
    const QString remark = photos::remarkInNameOfBack(back.paths.first().section('/', -1));
    if (front.caption.isEmpty()) front.caption = back.caption;
    if (front.place.isEmpty()) front.place = back.place;
    for (const QString& text : {back.caption, remark})
        if (!front.dates.inCaption) front.dates.inCaption = photos::dateInCaption(text);
}

}  // namespace

bool pairBacks(Database& database) {
    const std::map<PhotoId, PhotoId> fronts = frontsByName(database);
    std::map<PhotoId, PhotoId> before;
    for (auto rows = database.select("SELECT id, back_of FROM photos WHERE back_of IS NOT NULL");
         rows.next();)
        before[rows.integer(0)] = rows.integer(1);
    if (fronts == before) return false;
    database.run("UPDATE photos SET back_of = NULL WHERE back_of IS NOT NULL");
    for (const auto& [back, front] : fronts)
        database.run("UPDATE photos SET back_of = ? WHERE id = ?", {qint64(front), qint64(back)});
    return true;
}

void joinBacks(Catalog& catalog, const std::map<PhotoId, PhotoId>& fronts) {
    if (fronts.empty()) return;
    std::map<PhotoId, std::vector<Photo*>> parts;
    for (auto& [id, photo] : catalog.photos) parts[photo.whole].push_back(&photo);
    for (const auto& [backFile, frontFile] : fronts) {
        const std::vector<Photo*>&backs = parts[backFile], &prints = parts[frontFile];
        // Somebody has drawn a face on it since.
        if (prints.empty() || backs.empty() ||
            std::ranges::any_of(backs, [](const Photo* back) { return !back->faces.empty(); }))
            continue;
        // Which back is which print's cannot be told on a glass of several, so they share the first.
        for (Photo* print : prints) {
            if (print->back == 0) print->back = backs.front()->id;
            if (prints.size() == 1) takeCaption(*print, *backs.front());
        }
        for (Photo* back : backs) {
            back->backOf = prints.front()->id;
            back->taken = {};
            back->dates = {};
            catalog.yearsInPaths.erase(back->id);
        }
    }
}

}  // namespace likeness::library
