#pragma once

#include "ui/common/latest_job.h"
#include "ui/people/pages/page.h"
#include "ui/people/years/photo_list.h"

class QLabel;
class QLineEdit;

namespace likeness::ui::people_workspace {

class TileView;
class YearIndex;

/// The whole collection in time order, filtered by people, years and text.
class PhotosPage : public Page {
    Q_OBJECT

public:
    explicit PhotosPage(const Context& context);

    void refresh() override;

    /// The photo `step` places away in what the page lists, or 0.
    people::PhotoId neighbour(people::PhotoId photo, int step) const;
    bool isListing() const { return listing_.isRunning(); }

private:
    QLineEdit* makeFilter(const QString& name, const QString& example, const QKeySequence& key);
    void addFooter();
    void showList(const SharedOverview& overview, PhotoList list);
    void selectFolder();
    void enableActions();

    QLabel* count_;
    TileView* grid_;
    YearIndex* index_;
    QLineEdit* people_;
    QLineEdit* years_;
    QLineEdit* text_;
    QList<QAction*> needSelection_;
    LatestJob listing_;
};

}  // namespace likeness::ui::people_workspace
