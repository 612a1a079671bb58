#include "ui/people/widgets/people_tiles.h"

#include "ui/people/document/captions.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {
namespace {

QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar c) { return c.isMark(); })
        .toCaseFolded();
}

Tile personTile(const Overview& overview, const Person& person, const Preferences& preferences) {
    Tile tile{preferences.latestOf(person), Captions::name(person),
              Captions::photos(std::ssize(person.timeline))};
    tile.quietTitle = person.name.empty();
    tile.missing = overview.photoOf(tile.face)->missing;
    if (person.timeline.size() > 1) {
        const bool confirmed = isConfirmedLatest(person, tile.face);
        tile.badge = confirmed ? Badge::Ticked : Badge::Guessed;
        tile.status = confirmed ? TileView::tr("Their most recent photo, confirmed")
                                : TileView::tr("Their most recent photo, guessed");
    }
    return tile;
}

}  // namespace

void showPeople(TileView& view, const Context& context, const QString& search, FaceId except) {
    const SharedOverview overview = context.document.overview();
    const QString wanted = searchable(search.simplified());
    const Person* excepted = overview->personOf(except);
    Faces ids;
    for (const Person& person : overview->result().people)
        if (&person != excepted &&
            (wanted.isEmpty() || searchable(QString::fromStdString(person.name)).contains(wanted)))
            ids.push_back(person.id);
    view.setTiles(ids, [overview, ids, preferences = context.workspace.preferences](int row) {
        return personTile(*overview, *overview->personOf(ids[row]), preferences);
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
