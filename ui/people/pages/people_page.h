#pragma once

#include "ui/people/pages/page.h"

class QLabel;
class QLineEdit;

namespace likeness::ui::people_workspace {

class DragView;
class Steps;

/// A folder's home: the three steps, above everybody with their cover or most recent photo.
class PeoplePage : public Page {
    Q_OBJECT

public:
    explicit PeoplePage(const Context& context);

    void refresh() override;

private:
    void addHeader();
    void addFooter();
    void fillGrid();
    void enableActions();
    void nameSelected();
    void mergeSelected();
    void confirmMerge(const Faces& people, FaceId into);
    void selectPerson(FaceId face);
    void ignoreBystanders();
    void openPerson(FaceId face);

    QLabel* summary_;
    QLineEdit* search_;
    Steps* steps_;
    DragView* grid_;
    QAction* name_ = nullptr;
    QAction* confirm_ = nullptr;
    QAction* merge_ = nullptr;
    QAction* ignore_ = nullptr;
    QAction* ignoreBystanders_ = nullptr;
    QAction* showUnknown_ = nullptr;
    QAction* showIgnored_ = nullptr;
    QAction* showFiles_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
