// The GEDCOM export.
#include <QIODevice>

#include "core/album/exports/job.h"
#include "core/album/exports/timelines.h"
#include "core/album/gedcom/writer.h"
#include "core/album/library/library_file.h"
#include "core/album/session/stored_tree.h"
#include "core/common/dates/in_words.h"
#include "core/common/io/failure.h"

namespace likeness::exports {
namespace {

/// A GEDCOM file, and which of its individuals each member of the family is.
struct TreeToLink {
    QByteArray file;
    std::map<album::MemberId, int> places = {};
};

TreeToLink importedTree(const album::Snapshot& album) {
    const auto database =
        library::openLibrary(album.libraryFile, library::IfAbsent::Refuse, library::Database::Access::Read);
    TreeToLink tree;
    database->read([&] {
        if (album::readTree(*database)->people() != album.family->tree().people())
            throw io::Failure(QObject::tr("The family tree has changed meanwhile. Export it again."));
        tree.file = album::readTreeFile(*database);
    });
    for (const album::MemberId member : album.family->withFaces())
        if (member < album.family->tree().size()) tree.places[member] = member;
    return tree;
}

/// Everybody whom somebody has named.
TreeToLink treeOfLibrary(const album::Family& family) {
    TreeToLink tree;
    for (album::MemberId id = 0; id < family.size(); ++id)
        if (const people::Person* person = family.personOf(id);
            !person || !person->isNameGuessed || family[id].said)
            tree.places.emplace(id, tree.places.size());
    if (tree.places.empty())
        throw io::Failure(QObject::tr("Nobody has a name yet, so there is no tree to write."));
    const auto placesOf = [&](const album::MemberIds& members) {
        std::vector<int> places;
        for (const album::MemberId each : members)
            if (tree.places.contains(each)) places.push_back(tree.places.at(each));
        return places;
    };
    std::vector<gedcom::Individual> individuals;
    for (const auto& [id, place] : tree.places) {
        const album::Member member = family[id];
        individuals.push_back({.id = {},
                               .names = {member.name, member.otherNames, {}, {}, {}},
                               .born = member.born,
                               .died = member.died,
                               .parents = placesOf(family.parentsOf(id)),
                               .partners = placesOf(family.partnersOf(id))});
    }
    tree.file = gedcom::write(individuals);
    return tree;
}

gedcom::PhotoLink linkTo(const Job& job, const Appearance& appearance) {
    const library::Photo& photo = *appearance.photo;
    const QString path = job.presentPath(photo);
    // A title belongs to the file, so that of a page says nothing of one print on it.
    const bool isWholeFile = photo.whole == photo.id;
    QString title = isWholeFile ? captionOf(job.album, photo) : QString();
    if (title.isEmpty()) title = path.section('/', -1).section('.', 0, -2);
    if (const people::PhotoDate date = dateOf(job.album, photo); isWholeFile && date.isStated())
        if (const QString when = dates::inWords(date.range); !title.contains(when))
            title = QString("%1 (%2)").arg(title, when);
    const bool hasPixels = photo.part.page == 0 && !path.endsWith(".pdf", Qt::CaseInsensitive);
    return {io::nativePath(path), title,
            hasPixels ? appearance.face->box & QRect({0, 0}, photo.size) : QRect()};
}

}  // namespace

void writeGedcom(Job& job, const QString& out) {
    const album::Family& family = *job.album.family;
    const TreeToLink tree = family.tree().size() > 0 ? importedTree(job.album) : treeOfLibrary(family);
    Options confirmed = job.options;
    confirmed.confirmedOnly = confirmed.namedOnly = true;
    const std::vector<Timeline> all = timelines(job.album, confirmed);
    std::map<int, std::vector<gedcom::PhotoLink>> links;
    for (const Timeline& timeline : all) {
        job.advance(&timeline - all.data(), std::ssize(all));
        const auto place = tree.places.find(family.find(*timeline.person).value_or(-1));
        if (place == tree.places.end() || timeline.person->isNameGuessed) continue;
        for (const Appearance& appearance : timeline.appearances)
            if (!appearance.isCopy) links[place->second].push_back(linkTo(job, appearance));
    }
    job.saveFile(out, [&](QIODevice& file) { file.write(gedcom::withPhotos(tree.file, links)); });
}

}  // namespace likeness::exports
