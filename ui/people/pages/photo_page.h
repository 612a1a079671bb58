#pragma once

#include "ui/people/pages/page.h"

class QLabel;

namespace likeness::ui::people_workspace {

class PhotoCanvas;
class TileView;

/// The whole photo that a face is in. The arrows step through that person's timeline.
class PhotoPage : public Page {
    Q_OBJECT

public:
    explicit PhotoPage(const Context& context);

    void refresh() override;

protected:
    void entered() override;

private:
    void addFooter();
    void showFace(FaceId face);
    void setDrawing(bool drawing);
    void openPerson(FaceId face);
    /// The face `step` places away in the timeline, or 0.
    FaceId neighbour(int step) const;

    QLabel* title_;
    QLabel* details_;
    QLabel* hint_;
    QLabel* date_;
    QLabel* why_;
    PhotoCanvas* canvas_;
    TileView* faces_;
    QAction* older_ = nullptr;
    QAction* newer_ = nullptr;
    QAction* draw_ = nullptr;
    QAction* person_ = nullptr;
    QAction* name_ = nullptr;
    QAction* ignore_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
