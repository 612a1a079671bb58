#include "ui/people/dialogs/export_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCollator>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QStyle>

#include "core/common/dates/date_parser.h"
#include "ui/common/labels.h"

namespace likeness::ui::people_workspace {
namespace {

void listNamedPeople(QListWidget& list, const album::Snapshot& album) {
    std::vector<std::pair<QString, people::PersonId>> named;
    for (const people::Person& person : album.result->people) {
        const std::optional<album::MemberId> member = album.family->find(person);
        if (!member) continue;
        const QString name = QString::fromStdString(person.name) + (person.isNameGuessed ? "?" : "");
        const QString years = (*album.family)[*member].years();
        named.emplace_back(years.isEmpty() ? name : QString("%1 (%2)").arg(name, years), person.id);
    }
    std::ranges::sort(named, QCollator(), &std::pair<QString, people::PersonId>::first);
    for (const auto& [name, id] : named) {
        auto* item = new QListWidgetItem(name, &list);
        item->setData(Qt::UserRole, qint64(id));
        item->setCheckState(Qt::Unchecked);
    }
}

}  // namespace

ExportDialog::ExportDialog(const album::Snapshot& album, bool soloLatest, QWidget* parent)
    : QDialog(parent),
      soloLatest_(soloLatest),
      formats_(new QButtonGroup(this)),
      form_(new QFormLayout),
      title_(new QLineEdit),
      language_(new QComboBox),
      paper_(new QComboBox),
      years_(new QLineEdit),
      somePeople_(new QCheckBox(tr("Only so&me people"))),
      people_(new QListWidget),
      beside_(new QCheckBox(tr("Write the sidecars besi&de the photos, where other programs look"))),
      advice_(makeLabel()) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    go_ = buttons->button(QDialogButtonBox::Ok);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(28);
    columns->addLayout(makeFormatList());
    columns->addWidget(makeChoices(album), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);

    selectFormat(exports::formats().front().name);
    adapt();
    connect(formats_, &QButtonGroup::idToggled, this, &ExportDialog::adapt);
    connect(language_, &QComboBox::currentIndexChanged, this, &ExportDialog::adapt);
    connect(years_, &QLineEdit::textChanged, this, &ExportDialog::adapt);
    for (const QCheckBox* box : {beside_, somePeople_})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::adapt);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::acceptIfSound);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* ExportDialog::makeFormatList() {
    auto* list = new QVBoxLayout;
    list->setSpacing(0);
    const int indent = style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                       style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    for (const bool forPrograms : {false, true}) {
        list->addWidget(
            makeLabel(forPrograms ? tr("For other programs") : tr("For the family"), TextStyle::Heading));
        list->addSpacing(6);
        for (int id = 0; id < std::ssize(exports::formats()); ++id) {
            const exports::Format& offered = exports::formats()[id];
            if (offered.isForPrograms != forPrograms) continue;
            auto* choice = new QRadioButton(offered.title);
            choice->setAccessibleDescription(offered.description);
            formats_->addButton(choice, id);
            QLabel* description = makeLabel(offered.description, TextStyle::Quiet);
            description->setContentsMargins(indent, 0, 0, 6);
            list->addWidget(choice);
            list->addWidget(description);
        }
        list->addSpacing(8);
    }
    list->addStretch();
    return list;
}

QWidget* ExportDialog::makeChoices(const album::Snapshot& album) {
    for (const languages::Language& language : languages::Language::all())
        language_->addItem(language.nativeName(), language.code());
    language_->setCurrentIndex(language_->findData(languages::Language::ofSystem().code()));
    paper_->addItems({tr("A4"), tr("Letter")});  // in the order of exports::Paper
    paper_->setCurrentIndex(int(exports::usualPaper()));
    title_->setObjectName("title");
    years_->setObjectName("years");
    years_->setPlaceholderText(tr("All, or such as 1960s or 1950 to 1975"));
    for (const auto& [label, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Title"), title_},
                                                             {tr("Language"), language_},
                                                             {tr("Paper"), paper_},
                                                             {tr("Years"), years_}}) {
        field->setAccessibleName(label);
        form_->addRow(label, field);
    }
    listNamedPeople(*people_, album);
    people_->setAccessibleName(tr("People to export"));
    people_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    people_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    somePeople_->setEnabled(people_->count() > 0);
    beside_->setChecked(true);
    advice_->setWordWrap(true);

    // Its width is fixed, so that the buttons stay put while the choices come and go.
    auto* panel = new QWidget;
    panel->setMinimumWidth(beside_->sizeHint().width());
    auto* choices = new QVBoxLayout(panel);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->addWidget(makeLabel(tr("What goes in"), TextStyle::Heading));
    choices->addLayout(form_);
    choices->addSpacing(6);
    choices->addWidget(somePeople_);
    choices->addWidget(people_, 100);
    choices->addWidget(beside_);
    for (const exports::Switch& option : exports::switches())
        choices->addWidget(switches_.emplace_back(new QCheckBox(option.label)));
    choices->addWidget(advice_);
    choices->addStretch(1);
    return panel;
}

void ExportDialog::adapt() {
    form_->setRowVisible(title_, format().hasTitle);
    form_->setRowVisible(language_, format().hasLanguage);
    form_->setRowVisible(paper_, format().hasPaper);
    title_->setPlaceholderText(
        exports::titleOf({.language = languages::Language::all().at(language_->currentIndex())}));
    people_->setVisible(somePeople_->isChecked());
    for (std::size_t index = 0; index < switches_.size(); ++index)
        switches_[index]->setVisible(offers(exports::switches()[index]));
    beside_->setVisible(format().besidePhotos);
    advice_->setText(format().advice);
    go_->setText(besidePhotos() ? tr("Write the sidecars") : tr("Choose where…"));
}

void ExportDialog::acceptIfSound() {
    try {
        years();
    } catch (const dates::UnreadableDate& unreadable) {
        years_->setFocus();
        return advice_->setText(QString::fromUtf8(unreadable.what()));
    }
    if (somePeople_->isChecked() && tickedPeople().empty())
        return advice_->setText(tr("Tick the people whose photos you want."));
    accept();
}

void ExportDialog::selectFormat(const QString& name) {
    for (QAbstractButton* choice : formats_->buttons()) {
        if (exports::formats().at(formats_->id(choice)).name != name) continue;
        choice->setChecked(true);
        choice->setFocus();
    }
}

QString ExportDialog::title() const {
    return title_->text();
}

void ExportDialog::setTitle(const QString& title) {
    title_->setText(title);
}

const exports::Format& ExportDialog::format() const {
    return exports::formats().at(formats_->checkedId());
}

// A listing leaves no photo out, and marks the same one as the latest as the window does.
bool ExportDialog::offers(const exports::Switch& option) const {
    return format().takes(option.option) && (!format().text || option.option != &exports::Options::solo);
}

std::optional<people::DateRange> ExportDialog::years() const {
    if (years_->text().trimmed().isEmpty()) return std::nullopt;
    return dates::parseDate(years_->text().toStdString());
}

std::vector<people::PersonId> ExportDialog::tickedPeople() const {
    std::vector<people::PersonId> ticked;
    for (int row = 0; somePeople_->isChecked() && row < people_->count(); ++row)
        if (const QListWidgetItem* item = people_->item(row); item->checkState() == Qt::Checked)
            ticked.push_back(item->data(Qt::UserRole).toLongLong());
    return ticked;
}

exports::Options ExportDialog::options() const {
    exports::Options chosen{.solo = format().text && soloLatest_,
                            .forSpreadsheet = true,
                            .people = tickedPeople(),
                            .years = years(),
                            .title = format().hasTitle ? title() : QString(),
                            .language = languages::Language::all().at(language_->currentIndex()),
                            .paper = exports::Paper(paper_->currentIndex())};
    for (std::size_t index = 0; index < switches_.size(); ++index)
        if (const exports::Switch& option = exports::switches()[index]; offers(option))
            chosen.*option.option = switches_[index]->isChecked();
    return chosen;
}

bool ExportDialog::besidePhotos() const {
    return format().besidePhotos && beside_->isChecked();
}

}  // namespace likeness::ui::people_workspace
