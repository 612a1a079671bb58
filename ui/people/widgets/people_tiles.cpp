#include "ui/people/widgets/people_tiles.h"

#include "ui/people/document/captions.h"
#include "ui/people/document/names.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {
namespace {

Tile personTile(const Overview& overview, const Person& person, FaceId face) {
    Tile tile{face, Captions::name(person), Captions::photos(countPhotos(person))};
    tile.quietTitle = !hasStatedName(person);
    tile.missing = overview.photoOf(face)->missing;
    return tile;
}

bool hasNamesake(const Overview& overview, const Person& person) {
    return std::ranges::count(overview.result().people, person.name, &Person::name) > 1;
}

Tile coverTile(const Overview& overview, const Person& person, const Preferences& preferences) {
    Tile tile = personTile(overview, person, preferences.pictureOf(person));
    if (const std::optional<album::MemberId> id = overview.family().find(person);
        id && hasNamesake(overview, person))
        if (const QString years = overview.family()[*id].years(); !years.isEmpty())
            tile.detail = years + " · " + tile.detail;
    if (countPhotos(person) == 1) {
        markIfGuessed(tile, overview);
        return tile;
    }
    const bool confirmed = isConfirmedLatest(person, tile.face);
    if (confirmed) tile.chip = TileView::tr("Latest");
    tile.status = confirmed                   ? TileView::tr("Known to be the most recent of these photos")
                  : tile.face == person.cover ? TileView::tr("The cover photo that was chosen")
                                              : TileView::tr("Guessed to be the most recent of these photos");
    markIfGuessed(tile, overview);
    return tile;
}

/// With those that the tree has for them.
QString namesOf(const Overview& overview, const Person& person) {
    const std::optional<album::MemberId> id = overview.family().find(person);
    const QStringList others = id ? overview.family()[*id].otherNames : QStringList();
    return QString::fromStdString(person.name) + '\n' + others.join('\n');
}

Tile anchorTile(const Overview& overview, const Person& person, FaceId face) {
    Tile tile = personTile(overview, person, face);
    if (const std::optional<album::MemberId> id = overview.family().find(person))
        tile.detail += '\n' + overview.family().describe(*id);
    return tile;
}

}  // namespace

void markIfGuessed(Tile& tile, const Overview& overview) {
    if (!overview.isGuessed(tile.face)) return;
    tile.badge = Badge::Guessed;
    const QString why = overview.personOf(tile.face)->isNameGuessed
                            ? TileView::tr("The name is a guess, from what is written beside the photos")
                            : TileView::tr("Nobody has confirmed that this is the person");
    tile.status = (why + '\n' + tile.status).trimmed();
}

void showFaces(TileView& view, const Faces& faces) {
    view.setTiles(faces, [faces](int row) { return Tile{faces[row]}; });
}

void showPeople(TileView& view, const Context& context, const QString& search, Portrait portrait,
                FaceId except) {
    const SharedOverview overview = context.document.overview();
    const QString wanted = searchable(search.simplified());
    const Person* excepted = overview->personOf(except);
    Faces ids;
    for (const Person& person : overview->result().people)
        if (&person != excepted &&
            (wanted.isEmpty() || searchable(namesOf(*overview, person)).contains(wanted)))
            ids.push_back(portrait == Portrait::Anchor ? person.anchor : person.id);
    view.setTiles(ids, [overview, ids, portrait, preferences = context.workspace.preferences](int row) {
        const Person& person = *overview->personOf(ids[row]);
        return portrait == Portrait::Anchor ? anchorTile(*overview, person, ids[row])
                                            : coverTile(*overview, person, preferences);
    });
}

void showFaces(TileView& view, const Context& context, const Faces& faces,
               const std::function<QString(const Overview&, FaceId)>& caption) {
    view.setTiles(faces, [overview = context.document.overview(), faces, caption](int row) {
        Tile tile{faces[row], caption(*overview, faces[row])};
        tile.missing = overview->photoOf(tile.face)->missing;
        return tile;
    });
}

}  // namespace likeness::ui::people_workspace
