#pragma once

#include "core/teaching/lecture.h"
#include "ui/common/picture_points.h"
#include "ui/common/workspace.h"

namespace likeness::ui {

namespace explore {
class Page;
class SlidePane;
}  // namespace explore

/// Aggregate nearest-neighbour queries on a live canvas. Its contents are built when first needed.
class ExploreWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExploreWorkspace(QWidget* parent = nullptr);
    ~ExploreWorkspace() override;

    Menus menus() const override;
    /// A point file or a scene.
    void open(const QString& path) override;
    QString unsavedWork() const override;
    /// Shows the points as P, drawn as their pictures.
    void showPictures(const PicturePoints& pictures);

    /// Opens a lecture's scene on the canvas.
    void showSlide(const teaching::Slide& slide);

    explore::Page& page() const;

Q_SIGNALS:
    /// The user wants what is on show in the lecture.
    void slideOffered(const likeness::teaching::Slide& slide);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    mutable explore::Page* page_ = nullptr;
    mutable explore::SlidePane* slides_ = nullptr;
};

}  // namespace likeness::ui
