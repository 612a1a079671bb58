#include "ui/explore/dialogs/candidates_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

#include "core/explore/places/extract_places.h"
#include "core/explore/places/world.h"
#include "ui/common/labels.h"

namespace likeness::ui::explore {

CandidatesDialog::CandidatesDialog(const Scene& scene, const roads::Extract& extract, QWidget* parent)
    : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(tr("Choose the candidates"));
    const bool canKeep = hasOwnData(scene) && scene.isOnGlobe();
    list_->setAccessibleName(tr("Kinds of place"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->addItem(canKeep ? tr("The %1 that are open now")
                                 .arg(countText(scene.size()) + u' ' +
                                      (scene.dataTitle.isEmpty() ? tr("places") : scene.dataTitle))
                           : tr("None: I will add or open them"));
    std::vector<SpotKind> kinds = kindsIn(extract);
    std::ranges::stable_partition(kinds, [](const SpotKind& kind) {
        return QStringList{"town", "cafe", "station", "restaurant", "hotel"}.contains(kind.name);
    });
    for (const auto& [name, count] : kinds) {
        list_->addItem(QString("%1 (%2)").arg(name, countText(count)));
        list_->item(list_->count() - 1)->setData(Qt::UserRole, name);
    }
    const bool prefersOwn = canKeep && !isWorldTowns(scene.data->others.source());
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
