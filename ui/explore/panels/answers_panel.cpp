#include "ui/explore/panels/answers_panel.h"

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/panels/fields.h"
#include "ui/explore/panels/report.h"

namespace likeness::ui::explore {

AnswersPanel::AnswersPanel(Document& document, Canvas& canvas, const PlaceActions& actions)
    : count_(new QSpinBox),
      answers_(new ResultList(tr("Answers"), 3)),
      filter_(makeLabel({}, TextStyle::Quiet)),
      comparison_(new QWidget),
      pinned_(new ResultList(tr("Pinned"), 3)) {
    count_->setRange(1, kMostAnswers);
    count_->setAccessibleName(tr("Number of answers"));
    connect(count_, &QSpinBox::valueChanged, this, [&document](int count) {
        document.edit(tr("Number of answers"), [=](Scene& scene) { scene.answers = count; });
    });
    connect(&document, &Document::changed, this, [this, &document] {
        const Scene& scene = document.scene();
        showQuietly(count_, scene.answers);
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
