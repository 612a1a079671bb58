#pragma once

#include <QAbstractListModel>

#include <functional>

#include "ui/people/document/overview.h"
#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {

/// A picture with its captions.
struct Tile {
    /// How a timeline joins this tile to its neighbour.
    enum class Link { None, Guessed, Confirmed };

    FaceId face = 0;
    QString title = {};
    QString detail = {};
    QString status = {};  ///< in words, what the badge and the links show
    Badge badge = Badge::None;
    bool quietTitle = false;
    bool missing = false;
    bool ringed = false;
    Link before = Link::None;
    Link after = Link::None;
    QString chip = {};  ///< a word on the picture
    QString key = {};   ///< that chooses the tile
    bool dimmed = false;
    people::PhotoId photo = 0;  ///< for a whole photo, in place of a face
    /// Where given, the photo's page shows instead, with these prints outlined.
    std::optional<std::vector<QPolygonF>> outlines = {};

    const library::Photo* photoIn(const Overview& overview) const {
        return face != 0 ? overview.photoOf(face) : overview.photo(photo);
    }
};

/// Rows that are each known by a face, or by another id. A tile is only described when it is shown, so that a
/// row costs eight bytes.
class TileModel : public QAbstractListModel {
public:
    using Describe = std::function<Tile(int row)>;
    using QAbstractListModel::QAbstractListModel;

    void setTiles(Faces ids, Describe describe);
    const Faces& ids() const { return ids_; }
    Tile tile(int row) const { return describe_(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Faces ids_;
    Describe describe_;
};

}  // namespace likeness::ui::people_workspace
