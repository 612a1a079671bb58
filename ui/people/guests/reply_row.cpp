#include "ui/people/guests/reply_row.h"

#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

#include "core/guests/letter/reading/filing.h"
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

ReplyRow::ReplyRow(const Context& context, const letter::Letter& letter, int number)
    : recipient_(letter.recipient),
      name_(new QLineEdit),
      date_(new QLineEdit),
      story_(new QPlainTextEdit),
      meaning_(makeLabel({}, TextStyle::Quiet)) {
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
    meaning_->setWordWrap(true);
    QLabel* label = makeLabel(QString::number(number), TextStyle::Title);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("000"));
    label->setAlignment(Qt::AlignCenter);

    auto* fields = new QVBoxLayout;
    fields->setSpacing(4);
    fields->addLayout(makeRow({name_, date_}));
    fields->addWidget(story_);
    fields->addWidget(meaning_);
    QHBoxLayout* row = makeRow({label, new LetterPicture(context.pictures, letter.face(number), !asksName)});
    row->addLayout(fields, 1);
    setLayout(row);
    if (!asksName) name_->hide();
    setFocusProxy(asksName ? name_ : date_);

    for (const QLineEdit* field : {name_, date_}) {
        connect(field, &QLineEdit::textEdited, this, &ReplyRow::noteEdit);
        connect(field, &QLineEdit::returnPressed, this, &ReplyRow::finished);
    }
    connect(story_, &QPlainTextEdit::textChanged, this, &ReplyRow::noteEdit);
}

letter::Entry ReplyRow::entry() const {
    return {name_->text(), date_->text(), story_->toPlainText(), isTyped_};
}

void ReplyRow::setEntry(const letter::Entry& entry) {
    name_->setText(entry.name);
    date_->setText(entry.date);
    story_->setPlainText(entry.story);
    isTyped_ = entry.isTypedByOwner;
    showMeaning();
}

void ReplyRow::noteEdit() {
    isTyped_ = true;
    showMeaning();
    Q_EMIT edited();
}

void ReplyRow::showMeaning() {
    meaning_->setText(letter::meaningOf(entry(), recipient_).description(recipient_));
}

}  // namespace likeness::ui::people_workspace
