#include "ui/people/guests/letter_bar.h"

#include "ui/people/guests/letter_dialog.h"
#include "ui/people/guests/reply_dialog.h"

namespace likeness::ui::people_workspace {

LetterBar::LetterBar(const Context& context) : context_(context) {
    addButton(tr("Close"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] {
        job_.cancel();
        hide();
    });
    connect(&job_, &LatestJob::failed, this, [this](const QString& why) { tell(why, Tone::Trouble); });
}

void LetterBar::chooseRecipient() {
    (new LetterDialog(context_, std::bind_front(&LetterBar::write, this), parentWidget()))->open();
}

void LetterBar::write(const QString& recipient, const letter::Cover& cover, const QString& file) {
    using Chosen = std::pair<album::Snapshot, letter::Letter>;
    const auto choose = [recipient](album::Album& album) {
        return Chosen(album.snapshot(), letter::chooseQuestions(album, recipient));
    };
    context_.document.query(this, choose, [this, recipient, cover, file](const Chosen& chosen) {
        tell(tr("Writing the questions for %1…").arg(recipient));
        job_.start(
            [=, worker = context_.workspace.options.workerProgram](const std::stop_token& stop) {
                const bool replace = true;  // the file dialog has asked
                letter::writeLetter(chosen.first, chosen.second, cover, worker, file, replace, stop);
                return chosen.second.size();
            },
            [this, recipient, file](int count) {
                tell(tr("Questions for %1: %2. Send them %3").arg(recipient, QString::number(count), file));
            });
    });
}

void LetterBar::chooseReply() {
    context_.document.query(this, &ReplyDialog::Background::of, [this](ReplyDialog::Background background) {
        auto* dialog = new ReplyDialog(context_, std::move(background), parentWidget());
        connect(dialog, &ReplyDialog::filed, this, [this](const QString& summary) { tell(summary); });
        dialog->open();
    });
}

}  // namespace likeness::ui::people_workspace
