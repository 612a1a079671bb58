#include "ui/people/guests/reply_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

#include "core/common/io/failure.h"
#include "core/guests/letter/reading/filing.h"
#include "core/guests/letter/reading/saved_message.h"
#include "core/guests/letter/writing/questions.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/guests/reply_row.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

/// Enter goes on to the next number, and must press nothing.
QPushButton* buttonWithoutEnter(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

QString adviceOn(const letter::Reply& reply) {
    if (reply.isSealed) return ReplyDialog::tr("These answers arrived whole.");
    if (reply.hasBrokenSeal)
        return ReplyDialog::tr(
            "This text was changed or cut short on its way. Check each answer, above all the last.");
    const QString check =
        ReplyDialog::tr("This is how Likeness reads it. Check each answer before you keep them.");
    return reply.isLetterAssumed
               ? check + ' ' +
                     ReplyDialog::tr("The reply does not say which letter it answers, so check that too.")
               : check;
}

}  // namespace

ReplyDialog::Background ReplyDialog::Background::of(album::Album& album) {
    Background background{album.letters(), letter::Known::of(album), {}};
    for (const letter::Letter& each : background.letters)
        background.answered[each.code] = letter::answersSoFar(album, each);
    return background;
}

ReplyDialog::ReplyDialog(const Context& context, Background background, QWidget* parent)
    : QDialog(parent),
      context_(context),
      background_(std::move(background)),
      letterBox_(new QComboBox),
      message_(new QPlainTextEdit),
      status_(makeLabel()),
      toCheck_(makeLabel()),
      passedOver_(new QPlainTextEdit),
      showsAll_(new QCheckBox(tr("Show unanswered &numbers"))),
      list_(new QScrollArea),
      keep_(buttonWithoutEnter({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Answers from far away"));
    auto* sides = new QHBoxLayout(this);
    sides->setSpacing(16);
    sides->addLayout(makeMessageSide(), 1);
    sides->addLayout(makeAnswerSide(), 2);
    resize(1060, 660);
    showReply({background_.letters.empty() ? letter::Letter() : background_.letters.front()}, {});
    message_->setFocus();
}

QLayout* ReplyDialog::makeMessageSide() {
    message_->setAccessibleName(tr("The message"));
    message_->setPlaceholderText(
        tr("Paste the message that came back.\n\nType answers that came on paper or by "
           "telephone beside their pictures."));
    passedOver_->setAccessibleName(tr("What was passed over"));
    passedOver_->setReadOnly(true);
    for (QPlainTextEdit* text : {message_, passedOver_}) text->setTabChangesFocus(true);
    status_->setWordWrap(true);
    QPushButton* open = buttonWithoutEnter(tr("&Open a file or a saved e-mail…"));
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open the answers"), "*", std::bind_front(&ReplyDialog::openFile, this));
    });
    connect(message_, &QPlainTextEdit::textChanged, this, &ReplyDialog::readMessage);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(message_, 3);
    column->addWidget(open);
    column->addWidget(status_);
    column->addWidget(passedOver_, 1);
    return column;
}

QLayout* ReplyDialog::makeAnswerSide() {
    letterBox_->setAccessibleName(tr("The letter that is answered"));
    letterBox_->setPlaceholderText(tr("No letter of this library"));
    for (const letter::Letter& each : background_.letters)
        letterBox_->addItem(QString("%1 (%2)").arg(letter::titleOf(each), each.code), each.code);
    list_->setWidgetResizable(true);
    list_->setFocusPolicy(Qt::NoFocus);
    QPushButton* cancel = buttonWithoutEnter(tr("Cancel"));
    connect(letterBox_, &QComboBox::activated, this, &ReplyDialog::chooseLetter);
    connect(showsAll_, &QCheckBox::toggled, this, &ReplyDialog::showChosenRows);
    connect(cancel, &QPushButton::clicked, this, &ReplyDialog::reject);
    connect(keep_, &QPushButton::clicked, this, &ReplyDialog::keep);
    connect(&context_.document, &Document::editEnded, this, &ReplyDialog::updateKeepButton);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(letterBox_);
    column->addWidget(list_, 1);
    toCheck_->setWordWrap(true);
    column->addWidget(toCheck_);
    column->addLayout(makeRow({showsAll_, nullptr, cancel, keep_}));
    return column;
}

void ReplyDialog::openFile(const QString& file) {
    context_.document.query(
        this, [file](album::Album&) { return letter::readSavedMessage(file); },
        [this](const QString& text) { message_->setPlainText(text); });
}

void ReplyDialog::chooseLetter(int index) {
    // What was typed goes by its numbers, whichever letter turns out to be the right one.
    const Entries before = entries();
    chosenCode_ = background_.letters.at(index).code;
    showLetter(background_.letters.at(index));
    for (const auto& [number, entry] : before)
        if (entry.isTypedByOwner && rows_.contains(number)) rows_.at(number)->setEntry(entry);
    readMessage();
}

void ReplyDialog::readMessage() {
    using Reading = std::pair<letter::Reply, QString>;
    const auto read = [text = message_->toPlainText(), code = chosenCode_,
                       shown = shown_](album::Album& album) {
        try {
            if (text.trimmed().isEmpty()) return Reading({shown}, {});
            return Reading(letter::readReply(album, letter::textOfMessage(text.toUtf8()), code), {});
        } catch (const io::Failure& failure) {
            return Reading({shown}, QString::fromUtf8(failure.what()));
        }
    };
    context_.document.query(this, read, [this, number = ++latestReading_](const Reading& reading) {
        if (number == latestReading_) showReply(reading.first, reading.second);
    });
}

void ReplyDialog::showReply(const letter::Reply& reply, const QString& trouble) {
    showLetter(reply.letter);
    for (const auto& [number, row] : rows_)
        if (!row->entry().isTypedByOwner)
            row->setEntry(reply.entries.contains(number) ? reply.entries.at(number) : letter::Entry());
    status_->setText(reply.entries.empty() ? trouble : adviceOn(reply));
    passedOver_->setPlainText(tr("Not understood, and not kept unless you copy it beside a picture:") + '\n' +
                              reply.passedOver.join('\n'));
    passedOver_->setVisible(!reply.passedOver.isEmpty());
    showsAll_->setChecked(reply.entries.empty());
    showChosenRows();
    updateKeepButton();
}

void ReplyDialog::showLetter(const letter::Letter& letter) {
    letterBox_->setCurrentIndex(letterBox_->findData(letter.code));
    if (letter == shown_) return;
    shown_ = letter;
    rows_.clear();
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(14);
    for (int number = 1; number <= letter.size(); ++number) {
        ReplyRow* row = rows_[number] = new ReplyRow(context_, letter, number, background_.known,
                                                     background_.answered[letter.code][number]);
        column->addWidget(row);
        connect(row, &ReplyRow::edited, this, &ReplyDialog::updateKeepButton);
        connect(row, &ReplyRow::finished, this, [this, number] { focusRowAfter(number); });
    }
    column->addStretch(1);
    list_->setWidget(sheet);
}

void ReplyDialog::showChosenRows() {
    for (const auto& [number, row] : rows_)
        row->setVisible(showsAll_->isChecked() || !row->entry().isEmpty());
}

void ReplyDialog::focusRowAfter(int number) {
    const auto next = std::find_if(rows_.upper_bound(number), rows_.end(),
                                   [](const auto& each) { return !each.second->isHidden(); });
    if (next == rows_.end()) return keep_->setFocus();
    next->second->setFocus();
    list_->ensureWidgetVisible(next->second, 0, next->second->height());
}

void ReplyDialog::updateKeepButton() {
    QStringList doubtful;
    for (const auto& [number, row] : rows_)
        if (row->needsCheck()) doubtful << QString::number(number);
    toCheck_->setText(tr("Numbers to check: %1").arg(doubtful.join(", ")));
    toCheck_->setVisible(!doubtful.isEmpty());
    const std::size_t count = entries().size();
    keep_->setEnabled(count > 0);
    keep_->setText(count == 0
                       ? tr("&Keep")
                       : tr("&Keep %1 as said by %2")
                             .arg(QString::number(count), QString(shown_.recipient).replace('&', "&&")));
}

ReplyDialog::Entries ReplyDialog::entries() const {
    Entries answered;
    for (const auto& [number, row] : rows_)
        if (const letter::Entry entry = row->entry(); !entry.isEmpty()) answered[number] = entry;
    return answered;
}

void ReplyDialog::keep() {
    keep_->setEnabled(false);
    const auto summary = std::make_shared<QString>();
    // It stays open until they are on disk, so that a full disk loses nothing that was typed.
    context_.document.edit(
        [summary, reply = letter::Reply{shown_, entries()}](album::Album& album) {
            *summary = letter::fileReply(album, reply).summary();
            return QString();
        },
        [summary, dialog = QPointer(this)] {
            if (!dialog) return;
            Q_EMIT dialog->filed(*summary);
            dialog->accept();
        });
}

void ReplyDialog::reject() {
    if (std::ranges::none_of(entries(), [](const auto& each) { return each.second.isTypedByOwner; }))
        return QDialog::reject();
    confirmLoss(this, tr("Discard"), tr("Discard the answers that you typed?"),
                tr("They have not been kept yet."), [this] { QDialog::reject(); });
}

}  // namespace likeness::ui::people_workspace
