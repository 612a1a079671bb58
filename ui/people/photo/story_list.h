#pragma once

#include <QScrollArea>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// What people have told of one photo, each under its teller's name, with buttons to edit and remove it.
class StoryList : public QScrollArea {
    Q_OBJECT

public:
    explicit StoryList(const Context& context);

    void showStoriesOf(people::PhotoId photo);

private:
    QWidget* makeEntry(const people::Statement& told);
    static QString headingOf(const people::Story& story);

    Context context_;
    std::optional<std::vector<people::Statement>> shown_;
};

}  // namespace likeness::ui::people_workspace
