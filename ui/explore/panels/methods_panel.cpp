#include "ui/explore/panels/methods_panel.h"

#include <QLabel>

#include "ui/common/action_button.h"
#include "ui/explore/panels/fields.h"
#include "ui/explore/panels/report.h"
#include "ui/explore/teaching/sampling_fields.h"

namespace likeness::ui::explore {

MethodsPanel::MethodsPanel(Document& document, QWidget* canvas)
    : unfold_(makeAction(this, tr("&Compare the methods"), Qt::Key_C, {})),
      methods_(new ResultList(tr("Methods"), kMethods.size())) {
    auto* beta = new QDoubleSpinBox;
    beta->setRange(1, 10);
    beta->setSingleStep(0.25);
    beta->setAccessibleName(tr("Beta, for approximate nearest neighbours"));
    beta->setToolTip(tr("The approximations may take a neighbour that is β times as far as the nearest."));
    connect(beta, &QDoubleSpinBox::valueChanged, this, [&document](double value) {
        document.edit(tr("Change of β"), [=](Scene& scene) { scene.beta = value; });
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(makeFieldRow(new ActionButton(unfold_, ActionButton::Look::Quiet), "β", beta, canvas));
    column->addWidget(methods_);
    auto* sampling = new SamplingFields(document, canvas);
    column->addWidget(sampling);
    connect(&document, &Document::changed, this, [beta, sampling, &document] {
        const Scene& scene = document.scene();
        showQuietly(beta, scene.beta);
        beta->setEnabled(!scene.roads);
        sampling->setEnabled(!scene.roads || applies(Method::Sampled, scene));
    });
    connect(unfold_, &QAction::toggled, sampling, &QWidget::setVisible);
    unfold_->setCheckable(true);
    connect(unfold_, &QAction::toggled, this, [this, beta](bool unfolded) {
        unfold_->setIconText(unfolded ? tr("Methods") : tr("Compare the methods"));
        for (QWidget* part : std::initializer_list<QWidget*>{methods_, beta, findChild<QLabel*>()})
            part->setVisible(unfolded);
        if (!unfolded) Q_EMIT methodChosen(Method::Exact);
    });
    setUnfolded(true);
    connect(methods_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) Q_EMIT methodChosen(methods_->rows()[row].method);
    });
    makeAction(this, tr("Next method"), Qt::Key_D, [this] {
        setUnfolded(true);
        methods_->setCurrentRow((methods_->currentRow() + 1) % std::max(1, methods_->count()));
    });
}

void MethodsPanel::showFindings(const Findings& findings, Method chosen) {
    const QSignalBlocker quiet(methods_);
    methods_->setRows(methodRows(findings));
    int current = 0;
    for (int row = 0; row < methods_->count(); ++row)
        if (methods_->rows()[row].method == chosen) current = row;
    methods_->setCurrentRow(current);
}

}  // namespace likeness::ui::explore
