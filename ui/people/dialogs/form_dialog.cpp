#include "ui/people/dialogs/form_dialog.h"

#include <QFormLayout>
#include <QLineEdit>

#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

FormDialog::FormDialog(const Context& context, const QString& action, const QString& title,
                       const QString& hint, FaceId face, QWidget* parent)
    : QDialog(parent),
      document_(context.document),
      form_(new QFormLayout),
      reading_(makeLabel()),
      buttons_(makeRow({})) {
    setWindowTitle(action);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    QLabel* hintLabel = makeLabel(hint, TextStyle::Quiet);
    for (QLabel* label : {hintLabel, reading_}) label->setWordWrap(true);
    reading_->setAlignment(Qt::AlignTop);
    reading_->setMinimumHeight(2 * fontMetrics().height());
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(new LineLabel(title, TextStyle::Title));
    column->addWidget(hintLabel);
    column->addLayout(form_);
    column->addWidget(reading_, 1);
    column->addLayout(buttons_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(16);
    if (face != 0) {
        auto* icon = new FaceIcon(context.pictures, 168);
        icon->setFace(face);
        layout->addWidget(icon, 0, Qt::AlignTop);
    }
    layout->addLayout(column, 1);
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(label);
    field->setTextMargins(4, 4, 4, 4);
    form_->addRow(label, field);
    return field;
}

void FormDialog::addAlternative(const QString& text, const QKeySequence& key, const people::Step& step) {
    buttons_->addWidget(quietButton(makeAction(this, text, key, [this, step] { save(step); })));
}

void FormDialog::start(const Read& read) {
    buttons_->addStretch();
    buttons_->addWidget(plainButton(makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); })));
    buttons_->addWidget(primaryButton(withEnterKeys(makeAction(this, tr("Save"), {}, [this, read] {
        try {
            save(read().step);
        } catch (const std::invalid_argument& unfit) {
            reading_->setText(QString::fromUtf8(unfit.what()));
        }
    }))));
    const QList<QLineEdit*> fields = findChildren<QLineEdit*>();
    for (const QLineEdit* field : fields)
        connect(field, &QLineEdit::textChanged, this, [this, read] {
            try {
                reading_->setText(read().words);
            } catch (const std::invalid_argument&) {
                reading_->clear();  // half a date is no mistake yet
            }
        });
    open();
    fields.first()->setFocus();
    fields.first()->selectAll();
}

void FormDialog::save(const people::Step& step) {
    document_.apply(step, windowTitle(), {});
    accept();
}

}  // namespace likeness::ui::people_workspace
