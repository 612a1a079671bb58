#pragma once

#include <QStackedWidget>

#include <map>

#include "ui/people/pages/page.h"

namespace likeness::ui::people_workspace {

/// The pages of an open library, and the way back through them. It has the library remember the place, and
/// leaves a page whose subject is gone.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(const Context& context, const Place& start);

    void go(const Place& place);
    Place place() const { return current()->place(); }
    void refresh();

Q_SIGNALS:
    void placeChanged();
    void exploreRequested(likeness::people::FaceId face);

private:
    bool exists(const Place& place) const;
    void enter(const Place& place);
    void goBack();
    void addPage(Screen screen, Page* page, const QString& name);
    Page* current() const { return static_cast<Page*>(currentWidget()); }

    Context context_;
    std::map<Screen, Page*> pages_;
    std::vector<Place> trail_;
};

}  // namespace likeness::ui::people_workspace
