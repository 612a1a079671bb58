#include "ui/explore/teaching/sampling_fields.h"

#include <QDoubleSpinBox>

#include "core/search_lessons/theorems.h"
#include "ui/common/labels.h"
#include "ui/explore/panels/fields.h"

namespace likeness::ui::explore {

SamplingFields::SamplingFields(Document& document, QWidget* next) {
    QLabel* size = makeLabel({}, TextStyle::Quiet);
    size->setObjectName("sampleSize");
    size->setToolTip(
        tr("How many query points Theorem 4, or for max Theorem 6, asks the sampled method to start from"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(size, 1);
    const auto addField = [&](const QString& sign, const QString& name, double Scene::*setting) {
        auto* field = new QDoubleSpinBox;
        field->setRange(0.01, 0.99);
        field->setSingleStep(0.05);
        field->setAccessibleName(name);
        field->setToolTip(name);
        connect(field, &QDoubleSpinBox::valueChanged, this, [&document, sign, setting](double value) {
            document.edit(tr("Change of %1").arg(sign), [=](Scene& scene) { scene.*setting = value; });
        });
        row->addLayout(makeFieldRow(nullptr, sign, field, next));
        return field;
    };
    QDoubleSpinBox* epsilon =
        addField("ε", tr("Epsilon, which a sample adds to ASUM's bound"), &Scene::epsilon);
    QDoubleSpinBox* lambda =
        addField("λ", tr("Lambda, the chance that a sample misses the bound"), &Scene::lambda);
    const auto follow = [=, &document] {
        const Scene& scene = document.scene();
        showQuietly(epsilon, scene.epsilon);
        showQuietly(lambda, scene.lambda);
        epsilon->setEnabled(scene.query.aggregate == search::Aggregate::Sum);
        size->setText(scene.query.group.empty() ? QString() : tr("Sample: %1").arg(sampleText(scene)));
    };
    connect(&document, &Document::changed, this, follow);
    follow();
}

}  // namespace likeness::ui::explore
