#pragma once

#include "ui/people/pages/page.h"

class QLabel;

namespace likeness::ui::people_workspace {

class PhotoCanvas;
class PhotosPage;
class StoryList;
class TileView;

/// A whole photo. The arrows step through the list that it was opened from: a person's timeline, or `photos`.
class PhotoPage : public Page {
    Q_OBJECT

public:
    PhotoPage(const Context& context, const PhotosPage& photos);

    void refresh() override;

protected:
    void entered() override;

private:
    QWidget* makeFacts();
    void addFooter();
    void showFaceTiles();
    void showFace(FaceId face);
    void setDrawing(bool drawing);
    void openPerson(FaceId face);
    std::optional<Place> neighbour(int step) const;
    void showPlace(const Place& place);
    const library::Photo* photoAt(const Place& place) const;
    const library::Photo& photo() const { return *photoAt(place()); }

    const PhotosPage& photos_;
    QLabel* details_;
    QLabel* hint_;
    QLabel* date_;
    QLabel* why_;
    QLabel* where_;
    StoryList* stories_;
    PhotoCanvas* canvas_;
    TileView* faces_;
    QAction* older_ = nullptr;
    QAction* newer_ = nullptr;
    QAction* draw_ = nullptr;
    QAction* person_ = nullptr;
    QAction* confirm_ = nullptr;
    QAction* name_ = nullptr;
    QAction* ignore_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
