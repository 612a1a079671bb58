#include "ui/people/questions/date_cards.h"

#include "core/common/dates/date_parser.h"
#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/people/questions/face_in_photo.h"
#include "ui/people/widgets/answer_field.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"
#include "ui/people/years/date_words.h"

namespace likeness::ui::people_workspace {

DateCard::DateCard(const Context& context, const QString& examples)
    : Card(context),
      field_(new AnswerField(tr("Date"))),
      reading_(makeLabel()),
      examples_(makeLabel(examples, TextStyle::Quiet)),
      accept_(withEnterKeys(makeAction(this, tr("Take this date"), {}, [this] { submit(); }))) {
    field_->setPlaceholderText(tr("Type a year or a date"));
    passFocusTo(field_, this);
    connect(field_, &QLineEdit::textChanged, this, &DateCard::showReading);
}

void DateCard::addPictures(QWidget* pictures, QAction* aside) {
    auto* form = new QVBoxLayout;
    form->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{field_, reading_, examples_}) {
        part->setFixedWidth(300);
        form->addWidget(part);
    }
    reading_->setWordWrap(true);
    reading_->setAlignment(Qt::AlignTop);
    reading_->setFixedHeight(4 * fontMetrics().height());
    form->addStretch();
    auto* middle = new QHBoxLayout;
    middle->setSpacing(20);
    middle->addWidget(pictures, 1);
    middle->addLayout(form);
    column()->addLayout(middle, 1);
    column()->addSpacing(8);
    QHBoxLayout* answers = makeRow(
        {nullptr, plainButton(makeAnswer(tr("Don't know"), {Qt::Key_Question}, people::Choice::Unsure)),
         primaryButton(accept_)});
    if (aside) answers->insertWidget(0, quietButton(aside));
    column()->addLayout(answers);
}

void DateCard::clearDate() {
    field_->reset();
    showReading();
}

void DateCard::showReading() {
    accept_->setEnabled(!field_->text().trimmed().isEmpty());
    try {
        reading_->setText(
            tr("Read as: %1").arg(DateWords::stated(dates::parseDate(field_->text().toStdString()))));
    } catch (const std::invalid_argument&) {
        reading_->clear();  // half a date is no mistake yet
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
    : DateCard(context, tr("For example:\n1975\nJune 1975\nabout 1975\n1970s\n1972-1976\nbefore 1975")),
      picture_(new FaceInPhoto(context)) {
    setTitle(tr("About when was this taken?"));
    setHint(tr("A rough date is enough. It helps to date the other photos of these people."));
    addPictures(picture_, makeAnswer(tr("Not a face, or nobody of interest"), {Qt::Key_Delete},
                                     people::Choice::Ignore));
}

void WhenCard::present(const people::Question& question) {
    picture_->setFace(question.as<people::WhenQuestion>()->face);
    clearDate();
}

BornCard::BornCard(const Context& context)
    : DateCard(context, tr("For example:\n1948\n10 June 1948\nabout 1950")),
      person_(new TileView(context.pictures, {.side = 200, .captionLines = 0, .fitsAll = true},
                           tr("The person"))) {
    setHint(tr("With the year of their birth, how old they look dates each of their photos."));
    person_->setSelectionMode(QAbstractItemView::NoSelection);
    person_->setFocusPolicy(Qt::NoFocus);
    addPictures(person_);
}

void BornCard::present(const people::Question& question) {
    const auto& born = *question.as<people::BornQuestion>();
    setTitle(born.name.empty() ? tr("When was this person born?")
                               : tr("When was %1 born?").arg(QString::fromStdString(born.name)));
    showFaces(*person_, born.person);
    clearDate();
}

}  // namespace likeness::ui::people_workspace
