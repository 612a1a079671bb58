#pragma once

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class TileView;

/// "Which of these are Ada?" Every face shows at once and starts blank, and the sheet cannot be handed in
/// while one is: a mark that the program had set would be stored as the user's word.
class WhichCard : public Card {
    Q_OBJECT

public:
    explicit WhichCard(const Context& context);

    void present(const people::Question& question) override;
    void refresh() override;

private:
    void addHeader();
    void addActions();
    void markCurrent(people::Choice mark);
    void toggle(const QModelIndex& index);
    void markRest(people::Choice mark);
    void showMarks();
    void handIn();

    QLabel* name_;
    TileView* person_;
    TileView* sheet_;
    QAction* restYes_ = nullptr;
    QAction* restNo_ = nullptr;
    QAction* done_ = nullptr;
    people::WhichQuestion question_;
    Faces faces_;
    std::vector<std::optional<people::Choice>> marks_;
};

}  // namespace likeness::ui::people_workspace
