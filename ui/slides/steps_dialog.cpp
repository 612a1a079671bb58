#include "ui/slides/steps_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

#include "core/common/io/failure.h"
#include "ui/common/labels.h"

namespace likeness::ui::slides {

StepsDialog::StepsDialog(const Show& run, int currentStep, QWidget* parent)
    : QDialog(parent), explanation_(new QCheckBox(tr("Add the pages of &Why?"))) {
    setWindowTitle(tr("Export slides as PDF"));
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Steps"));
    QLabel* status = makeLabel({}, TextStyle::Quiet);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(field, &QLineEdit::textChanged, this, [=, this, last = run.lastStep](const QString& text) {
        try {
            steps_ = teaching::stepsFromText(text, last);
            if (steps_.size() > kMostSteps) throw io::Failure(tr("Choose at most %1 steps.").arg(kMostSteps));
            status->setText(tr("Steps chosen: %L1").arg(steps_.size()));
        } catch (const io::Failure& failure) {
            steps_.clear();
            status->setText(failure.what());
        }
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!steps_.empty());
    });

    auto* choices = new QHBoxLayout;
    const auto offer = [&](const QString& name, const QString& steps) {
        auto* button = new QPushButton(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, field, [field, steps] { field->setText(steps); });
        choices->addWidget(button);
    };
    offer(tr("The &key steps"), teaching::stepsToText(run.keySteps));
    offer(tr("&Every step"), QString("0-%1").arg(run.lastStep));
    offer(tr("&This step"), QString::number(currentStep));
    field->setText(teaching::stepsToText(run.keySteps));
    explanation_->setChecked(true);

    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(tr("Which steps, from 0 to %L1? Each becomes a page.").arg(run.lastStep)));
    column->addWidget(field);
    column->addLayout(choices);
    column->addWidget(status);
    column->addWidget(explanation_);
    column->addWidget(buttons);
    resize(480, sizeHint().height());
    field->setFocus();
}

bool StepsDialog::wantsExplanation() const {
    return explanation_->isChecked();
}

}  // namespace likeness::ui::slides
