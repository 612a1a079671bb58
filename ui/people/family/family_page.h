#pragma once

#include "ui/people/pages/page.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace likeness::ui::people_workspace {

class ChartView;
class MemberList;
class MemberPanel;

/// The family as a tree of faces, beside a list of everybody and of who has no face yet.
class FamilyPage : public Page {
    Q_OBJECT

public:
    explicit FamilyPage(const Context& context);

    void refresh() override;

private:
    void addHeader();
    QWidget* makeViews();
    QWidget* makeInvitation();
    void fillList();
    void choose(const people::Identity& identity);
    /// The place's, or else the most photographed. The family must not be empty.
    album::Member chosen() const;
    void showChosen();
    void openChosen();
    void confirmRemoval();

    QLabel* summary_;
    QLineEdit* search_;
    QComboBox* filter_;
    MemberList* list_;
    ChartView* chart_;
    MemberPanel* panel_;
    QAction* remove_ = nullptr;
    QAction* open_ = nullptr;
    QWidget* views_ = nullptr;
    QWidget* invitation_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
