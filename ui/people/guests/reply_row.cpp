#include "ui/people/guests/reply_row.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

#include "core/guests/letter/reading/meaning.h"
#include "ui/common/labels.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

/// A face or its whole photo, as the letter showed it.
class LetterPicture : public QWidget {
public:
    LetterPicture(Pictures& pictures, FaceId face, bool isWhole)
        : pictures_(pictures), face_(face), isWhole_(isWhole) {
        setFixedSize(150, 116);
        connect(&pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (!pictures_.overview().face(face_))
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                             ReplyRow::tr("No longer in the library"));
        else if (isWhole_)
            pictures_.paintPhoto(painter, rect(), face_, palette());
        else
            pictures_.paintFace(painter, QRect((width() - height()) / 2, 0, height(), height()), face_,
                                palette());
    }

private:
    Pictures& pictures_;
    FaceId face_;
    bool isWhole_;
};

}  // namespace

ReplyRow::ReplyRow(const Context& context, const letter::Letter& letter, int number,
                   const guests::KnownPeople& known, const QString& earlier)
    : recipient_(letter.recipient),
      known_(known),
      name_(new QLineEdit),
      date_(new QLineEdit),
      story_(new QPlainTextEdit),
      meaning_(makeLabel({}, TextStyle::Quiet)),
      check_(makeLabel()),
      confirmation_(new QCheckBox) {
    const bool asksName = letter.asksName(number);
    const auto describe = [&](auto* field, const QString& words) {
        field->setPlaceholderText(words);
        field->setAccessibleName(QString("%1: %2").arg(QString::number(number), words));
    };
    describe(name_, tr("Name"));
    describe(date_, tr("Date of the photo"));
    describe(story_, tr("Story"));
    story_->setTabChangesFocus(true);
    story_->setFixedHeight(3 * fontMetrics().height());
    QLabel* before = makeLabel(tr("Answered before: %1").arg(earlier), TextStyle::Quiet);
    for (QLabel* each : {meaning_, check_, before}) each->setWordWrap(true);
    QFont bold = check_->font();
    bold.setBold(true);
    check_->setFont(bold);
    QLabel* label = makeLabel(QString::number(number), TextStyle::Title);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("000"));
    label->setAlignment(Qt::AlignCenter);

    auto* fields = new QVBoxLayout;
    fields->setSpacing(4);
    fields->addLayout(makeRow({name_, date_}));
    fields->addWidget(story_);
    for (QWidget* each : QWidgetList{meaning_, check_, confirmation_, before}) fields->addWidget(each);
    QHBoxLayout* row = makeRow({label, new LetterPicture(context.pictures, letter.face(number), !asksName)});
    row->addLayout(fields, 1);
    setLayout(row);
    if (!asksName) name_->hide();
    if (earlier.isEmpty()) before->hide();
    showMeaning();
    setFocusProxy(asksName ? name_ : date_);

    for (const QLineEdit* field : {name_, date_}) {
        connect(field, &QLineEdit::textEdited, this, [this] {
            isGuessed_ = false;
            confirmation_->setChecked(false);
            noteEdit();
        });
        connect(field, &QLineEdit::returnPressed, this, &ReplyRow::finished);
    }
    connect(confirmation_, &QCheckBox::clicked, this, &ReplyRow::noteEdit);
    connect(story_, &QPlainTextEdit::textChanged, this, &ReplyRow::noteEdit);
}

letter::Entry ReplyRow::entry() const {
    return {name_->text(), date_->text(), story_->toPlainText(),
            isTyped_,      isGuessed_,    confirmation_->isChecked()};
}

bool ReplyRow::needsCheck() const {
    return !check_->isHidden();
}

void ReplyRow::setEntry(const letter::Entry& entry) {
    name_->setText(entry.name);
    date_->setText(entry.date);
    story_->setPlainText(entry.story);
    isTyped_ = entry.isTypedByOwner;
    isGuessed_ = entry.isGuessed;
    confirmation_->setChecked(entry.isConfirmed);
    showMeaning();
}

void ReplyRow::noteEdit() {
    isTyped_ = true;
    showMeaning();
    Q_EMIT edited();
}

void ReplyRow::showMeaning() {
    const letter::Meaning meaning = letter::meaningOf(entry(), recipient_, known_);
    meaning_->setText(meaning.description(recipient_));
    check_->setText(meaning.check);
    check_->setHidden(meaning.check.isEmpty());
    confirmation_->setText(tr("%1 means: %2").arg(recipient_, meaning.guess).replace('&', "&&"));
    confirmation_->setHidden(meaning.guess.isEmpty());
}

}  // namespace likeness::ui::people_workspace
