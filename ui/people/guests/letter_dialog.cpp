#include "ui/people/guests/letter_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/common/io/failure.h"
#include "core/guests/family/party.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr auto kLetterSenderKey = "letter/sender";
constexpr auto kLetterLanguageKey = "letter/language";
constexpr auto kLetterMessageKey = "letter/message";

}  // namespace

LetterDialog::LetterDialog(const Context& context, Write write, QWidget* parent)
    : QDialog(parent),
      context_(context),
      write_(std::move(write)),
      recipient_(new QComboBox),
      sender_(new QLineEdit(QSettings().value(kLetterSenderKey).toString())),
      language_(new QComboBox),
      message_(new QPlainTextEdit(QSettings().value(kLetterMessageKey).toString())),
      onPaper_(new QRadioButton(tr("A &PDF, to print or to show on any phone"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Ask somebody far away"));
    recipient_->setEditable(true);
    recipient_->addItems(QStringList{QString()} + guests::answererNames(context.overview().result()));
    sender_->setPlaceholderText(tr("Your name, as they know you"));
    for (const languages::Language& each : languages::Language::all())
        language_->addItem(each.translationNotice().isEmpty()
                               ? each.nativeName()
                               : tr("%1 (machine-made translation)").arg(each.nativeName()),
                           each.code());
    language_->setCurrentIndex(
        language_->findData(QSettings().value(kLetterLanguageKey, languages::Language::ofSystem().code())));
    message_->setPlaceholderText(tr("A few words of your own, so that they know it is really from you"));
    message_->setTabChangesFocus(true);
    auto* asPage = new QRadioButton(tr("A &web page, which they can also type into"));
    asPage->setChecked(true);
    QLabel* hint =
        makeLabel(tr("You get one file to send, with up to %1 numbered faces and photos. They answer in an "
                     "ordinary reply, or on paper. The web page also holds the names that you use.")
                      .arg(letter::Letter::kMostToName + letter::Letter::kMostToDate),
                  TextStyle::Quiet);
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Save the letter…"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->addRow(hint);
    form->addRow(tr("&For"), recipient_);
    form->addRow(tr("F&rom"), sender_);
    form->addRow(tr("&Language"), language_);
    form->addRow(tr("&Message"), message_);
    form->addRow(QString(),
                 makeLabel(tr("A greeting and your name are added, unless it has them."), TextStyle::Quiet));
    form->addRow(tr("As"), asPage);
    form->addRow(QString(), onPaper_);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { reportingErrors(this, [this] { chooseDestination(); }); });
    resize(580, 420);
    recipient_->setFocus();
}

void LetterDialog::chooseDestination() {
    static const QRegularExpression kUnfitForAFile(R"([^\p{L}\p{M}\p{N} -])");
    const QString recipient = letter::recipientNamed(recipient_->currentText(), context_.overview().result());
    const letter::Cover cover{sender_->text().simplified(), message_->toPlainText(),
                              languages::Language::firstOf({language_->currentData().toString()})};
    if (cover.sender.isEmpty())
        throw io::Failure(tr("Say who it is from. Nobody should open a file from nobody."));
    cover.requireShortEnough();
    QSettings settings;
    settings.setValue(kLetterSenderKey, cover.sender);
    settings.setValue(kLetterLanguageKey, cover.language.code());
    settings.setValue(kLetterMessageKey, cover.message);
    chooseNewFile(
        this, tr("Save the letter"),
        cover.fromAndTo(recipient).remove(kUnfitForAFile) + (onPaper_->isChecked() ? ".pdf" : ".html"),
        [this, recipient, cover](const QString& file) {
            write_(recipient, cover, file);
            accept();
        });
}

}  // namespace likeness::ui::people_workspace
