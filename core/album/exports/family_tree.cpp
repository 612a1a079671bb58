// The GEDCOM export.
#include <QIODevice>

#include "core/album/exports/job.h"
#include "core/album/exports/timelines.h"
#include "core/album/gedcom/corrections.h"
#include "core/album/gedcom/writer.h"
#include "core/album/library/library_file.h"
#include "core/album/session/names.h"
#include "core/album/session/stored_tree.h"
#include "core/common/dates/in_words.h"
#include "core/common/io/failure.h"

namespace likeness::exports {
namespace {

using Places = std::map<album::MemberId, int>;

QByteArray importedFile(const album::Snapshot& album) {
    const auto database =
        library::openLibrary(album.libraryFile, library::IfAbsent::Refuse, library::Database::Access::Read);
    QByteArray file;
    database->read([&] {
        if (album::readTree(*database)->people() != album.family->tree().people())
            throw io::Failure(QObject::tr("The family tree has changed meanwhile. Export it again."));
        file = album::readTreeFile(*database);
    });
    return file;
}

/// Which individual each member is: the tree's people, and then everybody else whom somebody has named.
Places placesOf(const album::Family& family) {
    Places places;
    for (album::MemberId id = 0; id < family.size(); ++id)
        if (const people::Person* person = family.personOf(id);
            id < family.tree().size() || !person || !person->isNameGuessed || family[id].said)
            places.emplace_hint(places.end(), id, places.size());
    return places;
}

/// What was said of a member that the tree does not say as well.
gedcom::Correction correctionOf(const album::Family& family, album::MemberId id, const Places& places) {
    static const people::TreePerson nobody;
    const people::TreePerson& inTree = id < family.tree().size() ? family.tree().people()[id] : nobody;
    gedcom::Correction correction;
    for (const QString& name : family.namesGivenTo(id)) {
        if (std::ranges::count(inTree.foldedNames, album::foldedName(name).toStdString()) > 0 ||
            std::ranges::count(inTree.otherNames, name.toStdString()) > 0)
            continue;
        if (name == family[id].name)
            correction.name = name;
        else
            correction.otherNames << name;
    }
    // "1936" is no reason to lose the tree's "12 March 1936".
    const auto news = [](const std::optional<people::DateRange>& said,
                         const std::optional<people::DateRange>& known) {
        const bool isKnown = said && known && said->widest().from <= known->widest().from &&
                             known->widest().to <= said->widest().to;
        return isKnown ? std::nullopt : said;
    };
    correction.born = news(family.birthOf(id), inTree.born);
    correction.died = news(family.deathOf(id), inTree.died);
    const auto changes = [&](const album::MemberIds& said, const std::vector<int>& known) {
        std::map<int, bool> changed;
        for (const int each : known) changed[each] = false;
        for (const album::MemberId each : said)
            if (const auto place = places.find(each);
                place != places.end() && changed.erase(place->second) == 0)
                changed[place->second] = true;
        return changed;
    };
    correction.parents = changes(family.parentsOf(id), inTree.parents);
    correction.partners = changes(family.partnersOf(id), inTree.partners);
    return correction;
}

QByteArray correctedFile(const album::Snapshot& album, const Places& places) {
    const album::Family& family = *album.family;
    gedcom::Corrections corrections;
    for (const auto& [id, place] : places)
        if (gedcom::Correction correction = correctionOf(family, id, places);
            correction != gedcom::Correction())
            corrections[place] = std::move(correction);
    return gedcom::withCorrections(family.tree().size() > 0 ? importedFile(album) : gedcom::emptyFile(),
                                   corrections);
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
    const Places places = placesOf(family);
    if (places.empty())
        throw io::Failure(QObject::tr("Nobody has a name yet, so there is no tree to write."));
    const QByteArray tree = correctedFile(job.album, places);
    Options confirmed = job.options;
    confirmed.confirmedOnly = confirmed.namedOnly = true;
    const std::vector<Timeline> all = timelines(job.album, confirmed);
    std::map<int, std::vector<gedcom::PhotoLink>> links;
    for (const Timeline& timeline : all) {
        job.advance(&timeline - all.data(), std::ssize(all));
        const auto place = places.find(family.find(*timeline.person).value_or(-1));
        if (place == places.end() || timeline.person->isNameGuessed) continue;
        for (const Appearance& appearance : timeline.appearances)
            if (!appearance.isCopy) links[place->second].push_back(linkTo(job, appearance));
    }
    job.saveFile(out, [&](QIODevice& file) { file.write(gedcom::withPhotos(tree, links)); });
}

}  // namespace likeness::exports
