#include "ui/explore/panels/travel_panel.h"

#include <QBoxLayout>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui::explore {

TravelPanel::TravelPanel(Document& document, RoadActions& actions)
    : document_(document),
      straight_(makeLabel(tr("In straight lines"), TextStyle::Quiet)),
      vehicle_(new QComboBox),
      measure_(new QComboBox),
      leftOut_(makeLabel({}, TextStyle::Quiet)) {
    vehicle_->setAccessibleName(tr("Vehicle"));
    vehicle_->addItems({tr("By car"), tr("By bicycle"), tr("On foot")});
    vehicle_->setToolTip(
        tr("One-way streets, access and barriers are respected. Traffic, turn bans, hills and ferries are "
           "not."));
    measure_->setAccessibleName(tr("Unit"));
    measure_->addItems({tr("minutes"), tr("km")});
    leftOut_->setWordWrap(true);
    leftOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(straight_, 1);
    for (QComboBox* box : {vehicle_, measure_}) {
        row->addWidget(box, 1);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, [this, &actions] {
            actions.travel({roads::kVehicles[vehicle_->currentIndex()],
                            static_cast<roads::Measure>(measure_->currentIndex())});
        });
    }
    row->addWidget(new ActionButton(actions.open));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(leftOut_);
    connect(&document, &Document::changed, this, &TravelPanel::followDocument);
    // A change of vehicle may fail or be cancelled.
    connect(&actions.opener(), &Opener::busyChanged, this, [this](const QString& activity) {
        if (activity.isEmpty()) followDocument();
    });
}

void TravelPanel::followDocument() {
    const Scene& scene = document_.scene();
    setVisible(scene.isOnGlobe());
    straight_->setVisible(!scene.roads);
    for (QComboBox* box : {vehicle_, measure_}) box->setVisible(scene.roads != nullptr);
    if (!scene.roads) return;
    vehicle_->setCurrentIndex(static_cast<int>(scene.roads->travel().vehicle));
    measure_->setCurrentIndex(static_cast<int>(scene.roads->travel().measure));
}

void TravelPanel::showFindings(const Findings& findings) {
    leftOut_->setText(findings.leftOut);
    leftOut_->setVisible(!findings.leftOut.isEmpty());
}

}  // namespace likeness::ui::explore
