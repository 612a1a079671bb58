#include "ui/people/guests/letter_bar.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/common/io/files.h"
#include "core/guests/family/letter.h"
#include "core/guests/family/letter_reply.h"
#include "core/guests/family/party.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"

namespace likeness::ui::people_workspace {

LetterBar::LetterBar(const Context& context) : context_(context) {
    addButton(tr("Close"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] {
        job_.cancel();
        hide();
    });
    connect(&job_, &LatestJob::failed, this, [this](const QString& why) { tell(why, Tone::Trouble); });
}

void LetterBar::chooseRecipient() {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Ask somebody far away"));
    dialog->setLabelText(
        tr("Who is it for? You get one file to send them. It holds up to %1 photos that\nnobody has "
           "named or dated, and the names that you use. It works offline.")
            .arg(guests::LetterQuestions::kMostToName + guests::LetterQuestions::kMostToDate));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(QStringList{QString()} + guests::answererNames(context_.overview().result()));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        reportingErrors(parentWidget(), [&] {
            const QString recipient = guests::recipientNamed(typed, context_.overview().result());
            static const QRegularExpression kUnfitForAFile(R"([^\p{L}\p{M}\p{N} -])");
            chooseNewFile(parentWidget(), tr("Save the questions"),
                          tr("Questions for %1").arg(QString(recipient).remove(kUnfitForAFile)) + ".html",
                          [this, recipient](const QString& file) { write(recipient, file); });
        });
    });
    dialog->open();
}

void LetterBar::write(const QString& recipient, const QString& file) {
    tell(tr("Writing the questions for %1…").arg(recipient));
    using Chosen = std::pair<album::Snapshot, guests::LetterQuestions>;
    const auto choose = [recipient](album::Album& album) {
        return Chosen(album.snapshot(), guests::chooseLetterQuestions(album, recipient));
    };
    context_.document.query(this, choose, [this, recipient, file](const Chosen& chosen) {
        job_.start(
            [=, worker = context_.workspace.options.workerProgram](const std::stop_token& stop) {
                const bool replace = true;  // the file dialog has asked
                return guests::writeLetter(chosen.first, chosen.second, recipient, worker, file, replace,
                                           stop)
                    .size();
            },
            [this, recipient, file](std::size_t count) {
                tell(tr("Questions for %1: %2. Send them %3").arg(recipient, QString::number(count), file));
            });
    });
}

void LetterBar::chooseReply() {
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Import answers from far away"));
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(tr("The message"));
    text->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    QPushButton* open = buttons->addButton(tr("&Open a file…"), QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeLabel(tr("Paste the message that came back, or open the file that came with it.")));
    column->addWidget(text);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, dialog, text] {
        importFrom([pasted = text->toPlainText()] { return pasted; });
        dialog->accept();
    });
    connect(open, &QPushButton::clicked, this, [this, dialog] {
        dialog->reject();
        chooseFile(parentWidget(), tr("Open the answers"), "*", [this](const QString& file) {
            importFrom([file] { return QString::fromUtf8(io::readFile(file, guests::kMostReplyBytes)); });
        });
    });
    dialog->open();
}

void LetterBar::importFrom(const std::function<QString()>& readText) {
    const auto reply = std::make_shared<guests::ImportedReply>();
    context_.document.edit(
        [readText, reply](album::Album& album) {
            *reply = guests::importReply(album, readText());
            return QString();
        },
        [this, reply] {
            tell(reply->summary().section('\n', 0, reply->unread.isEmpty() ? -1 : 0).simplified());
            if (!reply->unread.isEmpty()) showError(parentWidget(), reply->summary());
        });
}

}  // namespace likeness::ui::people_workspace
