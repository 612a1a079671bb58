#include "ui/people/photo/story_list.h"

#include "ui/people/photo/word_dialogs.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

StoryList::StoryList(const Context& context) : context_(context) {
    setAccessibleName(tr("Stories"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void StoryList::showStoriesOf(people::PhotoId photo) {
    const auto& all = context_.overview().result().stories;
    const auto found = all.find(photo);
    const auto stories = found == all.end() ? std::vector<people::Statement>() : found->second;
    if (std::exchange(shown_, stories) == stories) return;
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    for (const people::Statement& told : stories) column->addWidget(makeEntry(told));
    if (stories.empty()) column->addWidget(makeLabel(tr("Nobody has told one yet."), TextStyle::Quiet));
    column->addStretch();
    setWidget(list);
}

QString StoryList::headingOf(const people::Story& story) {
    using enum people::Story::Topic;
    QStringList parts{story.teller.empty() ? tr("You") : QString::fromStdString(story.teller)};
    if (story.topic != Story) parts << (story.topic == Place ? tr("the place") : tr("the occasion"));
    if (story.isEdited) parts << tr("edited");
    return parts.join(" · ");
}

QWidget* StoryList::makeEntry(const people::Statement& told) {
    const people::Story& story = *told.as<people::Story>();
    auto* entry = new QFrame;
    entry->setAutoFillBackground(true);
    entry->setBackgroundRole(QPalette::Base);
    QAction* edit =
        makeAction(entry, tr("Edit…"), {}, [this, told] { WordDialogs::editStory(context_, told, this); });
    QAction* remove = makeAction(entry, tr("Remove"), {}, [this, id = told.id] {
        context_.document.edit([id](album::Album& album) {
            return album.withdraw({id}, tr("Remove a story")) ? tr("Story removed. Undo brings it back.")
                                                              : QString();
        });
    });
    remove->setAutoRepeat(false);  // or a double click would remove the next story too
    auto* column = new QVBoxLayout(entry);
    column->setSpacing(2);
    column->addWidget(new LineLabel(headingOf(story), TextStyle::Heading));
    column->addWidget(makeParagraph(QString::fromStdString(story.text)));
    column->addLayout(makeRow({nullptr, quietButton(edit), quietButton(remove)}));
    return entry;
}

}  // namespace likeness::ui::people_workspace
