#include "ui/people/photo/word_dialogs.h"

#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/people/engine/edits.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {
namespace {

std::string storedWords(const QString& typed) {
    return typed.trimmed().normalized(QString::NormalizationForm_C).toStdString();
}

/// One line of text that a photo has, such as its caption.
struct PhotoLine {
    QString action;
    QString name;
    QString titleForMany;
    QString hint;
    QString (Overview::*read)(const library::Photo&) const;
    people::Step (*write)(std::vector<people::PhotoId>, std::string);
};

void askForLine(const Context& context, const ShownPhotos& shown, const PhotoLine& line, QWidget* parent) {
    QSet<QString> texts;
    for (const people::PhotoId id : shown.photos)
        if (const library::Photo* photo = context.overview().photo(id))
            texts << (context.overview().*line.read)(*photo);
    const QString before = texts.size() == 1 ? *texts.begin() : QString();
    const QString title = shown.photos.size() == 1
                              ? line.name
                              : line.titleForMany.arg(Captions::photos(std::ssize(shown.photos)));
    const QString kept = WordDialogs::tr("It goes into what you share. No photo's file is changed.");
    auto* dialog = new FormDialog(context, line.action, title, line.hint + ' ' + kept, 0, parent);
    dialog->showPhotos(shown);
    const QLineEdit* field = dialog->addField(line.name, before);
    dialog->start([=]() -> FormDialog::Reading {
        if (field->text() == before) return {};
        return {line.write(shown.photos, storedWords(field->text()))};
    });
}

void askForStory(const Context& context, const people::Story& before, qint64 replaced, const QString& action,
                 const QString& hint, QWidget* parent) {
    auto* dialog = new FormDialog(context, action, action, hint, 0, parent);
    dialog->showPhotos({{before.photo}});
    const QPlainTextEdit* field =
        dialog->addText(WordDialogs::tr("Story"), QString::fromStdString(before.text));
    dialog->start([=, editor = context.document.answerer()]() -> FormDialog::Reading {
        people::Story story = before;
        story.text = storedWords(field->toPlainText());
        if (story.text == before.text) return {};
        if (story.text.empty())
            throw people::UnfitAnswer(
                WordDialogs::tr("To take the story away, cancel and choose Remove.").toStdString());
        story.isEdited |= story.teller != editor;
        return {{{story}}, {}, replaced};
    });
}

}  // namespace

void WordDialogs::caption(const Context& context, const ShownPhotos& shown, QWidget* parent) {
    askForLine(context, shown,
               {tr("Caption photos"), tr("Caption"), tr("One caption for %1"),
                shown.isTurned ? tr("Type what is written there. Its names and year help with the rest.")
                               : tr("Names and a year in it help with the rest."),
                &Overview::captionOf, people::captionPhotos},
               parent);
}

void WordDialogs::place(const Context& context, const ShownPhotos& shown, QWidget* parent) {
    askForLine(context, shown,
               {tr("Give a place"), tr("Place"), tr("One place for %1"),
                tr("For example Whitby, or Grandma's garden."), &Overview::placeOf, people::placePhotos},
               parent);
}

void WordDialogs::addStory(const Context& context, people::PhotoId photo, QWidget* parent) {
    askForStory(context, {.photo = photo, .teller = context.document.answerer()}, 0, tr("Add a story"),
                tr("What do you remember of it? It goes into the album and the book."), parent);
}

void WordDialogs::editStory(const Context& context, const people::Statement& told, QWidget* parent) {
    const people::Story& story = *told.as<people::Story>();
    askForStory(context, story, told.id, tr("Edit a story"),
                story.teller == context.document.answerer()
                    ? tr("It goes into the album and the book.")
                    : tr("It stays under the name of its teller, and is marked as edited."),
                parent);
}

}  // namespace likeness::ui::people_workspace
