#include "ui/people/guests/reply_row.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRadioButton>

#include "ui/common/labels.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kSomebodyNew = letter::Meaning::kMostBearers;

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
                   const letter::Known& known, const QString& earlier)
    : recipient_(letter.recipient),
      face_(letter.face(number)),
      known_(known),
      name_(new QLineEdit),
      date_(new QLineEdit),
      story_(new QPlainTextEdit),
      meaning_(makeLabel({}, TextStyle::Quiet)),
      check_(makeLabel()),
      confirmation_(new QCheckBox),
      choices_(new QButtonGroup(this)) {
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
    for (QWidget* each : QWidgetList{meaning_, check_, confirmation_}) fields->addWidget(each);
    for (int place = 0; place <= kSomebodyNew; ++place) {
        auto* choice = new QRadioButton;
        // A long name must not widen the whole list.
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choices_->addButton(choice, place);
        fields->addWidget(choice);
    }
    choices_->button(kSomebodyNew)->setText(tr("A new person"));
    fields->addWidget(before);
    QHBoxLayout* row = makeRow({label, new LetterPicture(context.pictures, face_, !asksName)});
    row->addLayout(fields, 1);
    setLayout(row);
    if (!asksName) name_->hide();
    if (earlier.isEmpty()) before->hide();
    showMeaning();
    setFocusProxy(asksName ? name_ : date_);

    connect(name_, &QLineEdit::textEdited, this, [this] { bearer_.reset(); });
    connect(choices_, &QButtonGroup::idClicked, this, [this](int place) {
        bearer_ = place == kSomebodyNew ? people::Identity() : bearers_.at(place).name.identity;
        noteEdit();
    });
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
    letter::Entry entry{name_->text(), date_->text(), story_->toPlainText(),
                        isTyped_,      isGuessed_,    confirmation_->isChecked(),
                        bearer_};
    if (!bearer_ && bearers_.size() == 1) entry.bearer = bearers_.front().name.identity;
    return entry;
}

bool ReplyRow::needsCheck() const {
    return !check_->isHidden();
}

void ReplyRow::setEntry(const letter::Entry& entry) {
    // Each key in the message comes here, and looking a name up in a large tree takes time.
    if (entry == read_) return;
    name_->setText(entry.name);
    date_->setText(entry.date);
    story_->setPlainText(entry.story);
    isTyped_ = entry.isTypedByOwner;
    isGuessed_ = entry.isGuessed;
    confirmation_->setChecked(entry.isConfirmed);
    bearer_ = entry.bearer;
    read_ = entry;
    showMeaning();
}

void ReplyRow::noteEdit() {
    isTyped_ = true;
    showMeaning();
    Q_EMIT edited();
}

void ReplyRow::showMeaning() {
    bearers_.clear();
    letter::Meaning meaning = letter::meaningOf(entry(), face_, recipient_, known_);
    bearers_ = meaning.bearers;
    const auto isClicked = [this](const letter::Bearer& each) { return each.name.identity == bearer_; };
    // Another date may have ruled them out.
    if (bearer_ && !bearer_->empty() && std::ranges::none_of(bearers_, isClicked)) bearer_.reset();
    if (!bearer_ && !bearers_.empty()) meaning = letter::meaningOf(entry(), face_, recipient_, known_);
    showBearers();
    meaning_->setText(meaning.description(recipient_));
    check_->setText(meaning.check);
    check_->setHidden(meaning.check.isEmpty());
    confirmation_->setText(tr("%1 means: %2").arg(recipient_, meaning.guess).replace('&', "&&"));
    confirmation_->setHidden(meaning.guess.isEmpty());
}

void ReplyRow::showBearers() {
    const std::optional<people::Identity> chosen = entry().bearer;
    choices_->setExclusive(false);  // or the last one that was checked would stay so
    for (int place = 0; place < kSomebodyNew; ++place) {
        QAbstractButton* choice = choices_->button(place);
        const bool isUsed = place < std::ssize(bearers_);
        if (isUsed) choice->setText(QString(bearers_[place].description).replace('&', "&&"));
        choice->setChecked(isUsed && bearers_[place].name.identity == chosen);
        choice->setHidden(!isUsed);
    }
    choices_->button(kSomebodyNew)->setChecked(chosen == people::Identity());
    choices_->button(kSomebodyNew)->setHidden(bearers_.empty());
    choices_->setExclusive(true);
}

}  // namespace likeness::ui::people_workspace
