#include "ui/people/questions/date_cards.h"

#include "core/common/dates/date_parser.h"
#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/widgets/answer_field.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"
#include "ui/people/years/date_words.h"
#include "ui/people/years/year_picker.h"

namespace likeness::ui::people_workspace {

DateCard::DateCard(const Context& context, QString examples)
    : PhotoCard(context),
      examples_(std::move(examples)),
      field_(new AnswerField(tr("Date"))),
      reading_(makeParagraph()),
      accept_(withEnterKeys(makeAction(this, tr("Take this date"), {}, [this] { submit(); }))) {
    field_->setPlaceholderText(tr("Type a date, or click its decade"));
    passFocusTo(field_, this);
    connect(field_, &QLineEdit::textChanged, this, &DateCard::showReading);
}

void DateCard::addForm(QAction* aside) {
    reading_->setMinimumHeight(2 * fontMetrics().height());
    side()->addWidget(field_);
    side()->addWidget(reading_);
    side()->addWidget(new YearPicker(field_));
    side()->addStretch(1);
    addAnswers(aside, makeAnswer(tr("Don't know"), {Qt::Key_Question}, people::Choice::Unsure), accept_);
}

void DateCard::clearDate() {
    field_->reset();
    showReading();
}

void DateCard::showReading() {
    const bool isBlank = field_->text().trimmed().isEmpty();
    accept_->setEnabled(!isBlank);
    reading_->setForegroundRole(isBlank ? QPalette::PlaceholderText : QPalette::WindowText);
    try {
        reading_->setText(
            tr("Read as: %1").arg(DateWords::stated(dates::parseDate(field_->text().toStdString()))));
    } catch (const std::invalid_argument&) {
        reading_->setText(isBlank ? examples_ : QString());  // half a date is no mistake yet
    }
}

void DateCard::submit() {
    try {
        Q_EMIT answered(dates::parseDate(field_->text().toStdString()));
    } catch (const std::invalid_argument& unfit) {
        reading_->setText(QString::fromUtf8(unfit.what()));
    }
}

WhenCard::WhenCard(const Context& context)
    : DateCard(context, tr("For example 1975, June 1975, about 1975, 1970s, 1972-1976 or before 1975.")) {
    setTitle(tr("About when was this taken?"));
    addForm(makeIgnoreAnswer());
}

void WhenCard::present(const people::Question& question) {
    const auto& when = *question.as<people::WhenQuestion>();
    setHint(
        when.disputed.empty()
            ? tr("A rough date is enough. It helps to date the other photos of these people.")
            : tr("Its files say both %1 and %2. Your answer settles the whole folder.")
                  .arg(DateWords::stated(when.disputed.front()), DateWords::stated(when.disputed.back())));
    showFace(when.face);
    clearDate();
}

BornCard::BornCard(const Context& context)
    : DateCard(context, tr("For example 1948, 10 June 1948 or about 1950.")),
      faces_(
          new TileView(context.pictures, {.side = 64, .captionLines = 0, .fitsAll = true}, tr("The person"))),
      name_(makeAction(this, tr("Say who this is…"), Qt::Key_F2,
                       [this] { NameDialog::forAnswer(this->context(), face(), this); })) {
    setHint(tr("With the year of their birth, how old they look dates each of their photos."));
    faces_->setSelectionMode(QAbstractItemView::SingleSelection);
    faces_->setFocusPolicy(Qt::NoFocus);
    faces_->setFixedHeight(76);
    side()->addWidget(faces_);
    addForm(name_);
    connect(faces_, &TileView::clicked, this,
            [this](const QModelIndex& index) { showFace(faces_->ids().at(index.row())); });
}

void BornCard::present(const people::Question& question) {
    question_ = *question.as<people::BornQuestion>();
    showFaces(*faces_, question_.person);
    faces_->select(question_.person.front());
    faces_->setVisible(question_.person.size() > 1);
    showFace(question_.person.front());
    clearDate();
    refresh();
}

void BornCard::refresh() {
    const QString name = statedName(question_.name, question_.person.front());
    setTitle(name.isEmpty() ? tr("When was this person born?") : tr("When was %1 born?").arg(name));
    name_->setIconText(name.isEmpty() ? name_->text() : tr("This is somebody else…"));
}

}  // namespace likeness::ui::people_workspace
