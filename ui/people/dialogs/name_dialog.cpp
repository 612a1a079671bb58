#include "ui/people/dialogs/name_dialog.h"

#include <QCheckBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "ui/common/labels.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

NameDialog::NameDialog(const Context& context, const Person& person, QWidget* parent)
    : QDialog(parent),
      context_(context),
      person_(person.anchor),
      name_(new QLineEdit(QString::fromStdString(person.name))),
      namesakeRow_(new QWidget),
      namesakeFace_(new FaceIcon(context.pictures, 56)),
      merge_(new QCheckBox(tr("Somebody has this name already.\n&Merge the two"))) {
    setWindowTitle(tr("Name a person"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList names;
    for (const Person& other : context.overview().result().people)
        if (!other.name.empty() && other.id != person.id) names << QString::fromStdString(other.name);
    names.removeDuplicates();
    auto* completer = new QCompleter(names, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    name_->setCompleter(completer);
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("Name"));
    name_->setMinimumWidth(300);
    name_->setTextMargins(4, 4, 4, 4);
    name_->selectAll();
    merge_->setChecked(true);
    namesakeRow_->setLayout(makeRow({namesakeFace_, merge_}));
    namesakeRow_->layout()->setContentsMargins({});
    namesakeRow_->hide();

    auto* face = new FaceIcon(context.pictures, 168);
    face->setFace(context.workspace.preferences.latestOf(person));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(makeLabel(tr("Who is this?"), TextStyle::Heading));
    column->addWidget(name_);
    column->addWidget(namesakeRow_);
    column->addStretch();
    column->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(16);
    layout->addWidget(face);
    layout->addLayout(column);

    connect(name_, &QLineEdit::textChanged, this, &NameDialog::showNamesake);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &NameDialog::save);
    name_->setFocus();
    open();
}

const Person* NameDialog::namesake() const {
    const QString name = name_->text().simplified();
    const Person* self = context_.overview().personOf(person_);
    if (name.isEmpty() || !name_->isModified()) return nullptr;
    for (const Person& other : context_.overview().result().people)
        if (&other != self && name.compare(QString::fromStdString(other.name), Qt::CaseInsensitive) == 0)
            return &other;
    return nullptr;
}

void NameDialog::showNamesake() {
    name_->setModified(true);  // a completion counts as typing
    const Person* other = namesake();
    namesakeRow_->setVisible(other != nullptr);
    if (other) namesakeFace_->setFace(context_.workspace.preferences.latestOf(*other));
}

void NameDialog::save() {
    if (const Person* other = namesake(); other && merge_->isChecked())
        PersonEdits::merge(context_.document, {person_}, other->anchor);
    else
        PersonEdits::rename(context_.document, person_, name_->text().simplified());
}

}  // namespace likeness::ui::people_workspace
