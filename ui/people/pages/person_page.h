#pragma once

#include "ui/people/pages/page.h"
#include "ui/people/widgets/drag_view.h"

class QLabel;

namespace likeness::ui::people_workspace {

class MemberPanel;

/// One person: their most recent photos, all their faces as a timeline that can be corrected, and their
/// names, dates and relatives.
class PersonPage : public Page {
    Q_OBJECT

public:
    explicit PersonPage(const Context& context);

    void refresh() override;

Q_SIGNALS:
    void exploreRequested(likeness::people::FaceId face);

protected:
    void entered() override;

private:
    const Person& person() const { return *overview().personOf(*place().face); }
    void addHeader();
    void addViews();
    void addFooter();
    void fillRecent();
    void fillTimeline();
    void enableActions();

    /// With their hidden copies.
    Faces selectedFaces() const { return withCopies(person(), timeline_->selected()); }
    void askAbout(Screen screen);
    void openRelative(const people::Identity& identity);
    void dateSelected();
    void moveSelected();
    void splitSelected();
    void ignoreSelected();
    void shiftSelected(int step);
    void reorder(FaceId face, int row);
    /// Ties the page to a face that stays, so that it does not follow those that leave.
    void keepPageOnPerson(const Faces& leaving);

    QLabel* name_;
    QLabel* summary_;
    QLabel* recentTitle_;
    TileView* recent_;
    DragView* timeline_;
    MemberPanel* facts_;
    QAction* earlier_ = nullptr;
    QAction* later_ = nullptr;
    QAction* date_ = nullptr;
    QAction* cover_ = nullptr;
    QAction* move_ = nullptr;
    QAction* split_ = nullptr;
    QAction* ignore_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
