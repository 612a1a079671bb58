#include "ui/explore/panels/answers_panel.h"

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/panels/fields.h"
#include "ui/explore/panels/report.h"

namespace likeness::ui::explore {
namespace {

/// Shows 200 and not 200.000.
class ApartBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

}  // namespace

AnswersPanel::AnswersPanel(Document& document, Canvas& canvas, const PlaceActions& actions)
    : count_(new QSpinBox),
      apart_(new ApartBox),
      apartRow_(new QWidget),
      answers_(new ResultList(tr("Answers"), 3)),
      filter_(makeLabel({}, TextStyle::Quiet)),
      comparison_(new QWidget),
      pinned_(new ResultList(tr("Pinned"), 3)) {
    count_->setRange(1, kMostAnswers);
    count_->setAccessibleName(tr("Number of answers"));
    connect(count_, &QSpinBox::valueChanged, this, [&document](int count) {
        document.edit(tr("Number of answers"), [=](Scene& scene) { scene.answers = count; });
    });
    apart_->setDecimals(3);
    apart_->setRange(0, 1e7);
    apart_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    apart_->setAccessibleName(tr("Distance between answers"));
    apart_->setToolTip(
        tr("A place that lies nearer than this to a better answer is passed over. 0 lists them all."));
    connect(apart_, &QDoubleSpinBox::valueChanged, this, [&document](double distance) {
        document.edit(tr("Distance between answers"), [=](Scene& scene) { scene.apart = distance; });
    });
    apartRow_->setLayout(makeFieldRow(nullptr, tr("Apart by at least"), apart_, &canvas));
    apartRow_->layout()->setContentsMargins({});
    connect(&document, &Document::changed, this, [this, &document] {
        const Scene& scene = document.scene();
        showQuietly(count_, scene.answers);
        showQuietly(apart_, scene.apartDistance());
        if (const QString unit = scene.isOnGlobe() ? tr(" km") : QString(); apart_->suffix() != unit)
            apart_->setSuffix(unit);
        apartRow_->setVisible(scene.answers > 1);
        filter_->setText(scene.filter ? tr("Only %1").arg(scene.filter->text()) : QString());
        filter_->setVisible(scene.filter != nullptr);
    });
    filter_->setWordWrap(true);
    filter_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (ResultList* list : {answers_, pinned_}) {
        list->setSelectionMode(QAbstractItemView::NoSelection);
        const auto pointOut = [list, &canvas] {
            const int at = list->currentRow();
            if (at >= 0 && list->rows()[at].row) canvas.pointOut({PointRole::Data, *list->rows()[at].row});
        };
        connect(list, &QListWidget::currentRowChanged, this, pointOut);
        connect(list, &QListWidget::itemClicked, this, pointOut);
    }

    auto* pinnedHeading = new QHBoxLayout;
    pinnedHeading->addWidget(makeLabel(tr("Pinned"), TextStyle::Heading), 1);
    pinnedHeading->addWidget(new ActionButton(actions.unpinAll, ActionButton::Look::Quiet));
    auto* compared = new QVBoxLayout(comparison_);
    compared->setContentsMargins({});
    compared->setSpacing(0);
    compared->addLayout(pinnedHeading);
    compared->addWidget(pinned_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(new ActionButton(actions.find));
    buttons->addWidget(new ActionButton(actions.filter));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(
        makeFieldRow(makeLabel(tr("Best of P"), TextStyle::Heading), tr("How many"), count_, &canvas));
    column->addWidget(apartRow_);
    column->addWidget(filter_);
    column->addWidget(answers_);
    column->addWidget(comparison_);
    column->addLayout(buttons);
}

void AnswersPanel::showFindings(const Findings& findings) {
    const QSignalBlocker quietAnswers(answers_), quietPinned(pinned_);
    answers_->setRows(answerRows(findings));
    pinned_->setRows(pinnedRows(findings));
    comparison_->setVisible(pinned_->count() > 0);
}

}  // namespace likeness::ui::explore
