#include "ui/explore/dialogs/candidates_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

#include "core/explore/places/extract_places.h"
#include "core/explore/places/world.h"
#include "ui/common/labels.h"

namespace likeness::ui::explore {
namespace {

/// In degrees, with a margin for the points that are still near enough to a road.
QRectF areaOf(const roads::Extract& extract) {
    constexpr double kMargin = 0.01;
    if (extract.nodes.empty()) return {};
    const auto [west, east] = std::ranges::minmax(extract.nodes, {}, &roads::Location::x);
    const auto [south, north] = std::ranges::minmax(extract.nodes, {}, &roads::Location::y);
    return {QPointF(west.longitude() - kMargin, south.latitude() - kMargin),
            QPointF(east.longitude() + kMargin, north.latitude() + kMargin)};
}

bool holdsAny(const QRectF& area, const search::PointSet& points) {
    for (std::size_t row = 0; row < points.size(); ++row)
        if (area.contains(points[row][0], points[row][1])) return true;
    return false;
}

}  // namespace

CandidatesDialog::CandidatesDialog(const Scene& scene, const roads::Extract& extract, QWidget* parent)
    : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(tr("Choose the candidates"));
    const bool canKeep = hasOwnData(scene) && scene.isOnGlobe();
    list_->setAccessibleName(tr("Kinds of place"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const QRectF area = areaOf(extract);
    const bool isOnMap = canKeep && holdsAny(area, *scene.data->points);
    list_->addItem(
        !canKeep
            ? tr("None: I will add or open them")
            : (isOnMap ? tr("Keep the %1 %2") : tr("Keep the %1 %2, of which none is on this map"))
                  .arg(countText(scene.size()), scene.dataTitle.isEmpty() ? tr("places") : scene.dataTitle));
    std::vector<SpotKind> kinds = kindsIn(extract);
    std::ranges::stable_partition(kinds, [](const SpotKind& kind) {
        return QStringList{"town", "cafe", "station", "restaurant", "hotel"}.contains(kind.name);
    });
    for (const auto& [name, count] : kinds) {
        list_->addItem(QString("%1 (%2)").arg(name, countText(count)));
        list_->item(list_->count() - 1)->setData(Qt::UserRole, name);
    }
    const bool prefersOwn = isOnMap && !isWorldTowns(scene.data->others.source());
    list_->setCurrentRow(prefersOwn || kinds.empty() ? 0 : 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(tr("Where could the group meet?"), TextStyle::Heading));
    column->addWidget(makeLabel(tr("These are the map's named places. Hold Ctrl to choose several kinds."),
                                TextStyle::Quiet));
    column->addWidget(list_, 1);
    if (scene.isOnGlobe() && !scene.query.group.empty() && !holdsAny(area, scene.query.group)) {
        newGroup_ = new QCheckBox(tr("Start a &new group, as no member of this one is on the map"));
        newGroup_->setChecked(true);
        column->addWidget(newGroup_);
    }
    column->addWidget(buttons);
    resize(440, 420);
}

QStringList CandidatesDialog::kinds() const {
    QStringList chosen;
    for (const QListWidgetItem* item : list_->selectedItems())
        if (const QVariant kind = item->data(Qt::UserRole); kind.isValid()) chosen << kind.toString();
    return chosen;
}

}  // namespace likeness::ui::explore
