#pragma once

#include "ui/common/picture_points.h"
#include "ui/common/workspace.h"

namespace likeness::ui {

namespace explore {
class Page;
}

/// Aggregate nearest-neighbour queries on a live canvas. Its contents are built when first needed.
class ExploreWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExploreWorkspace(QWidget* parent = nullptr);

    Menus menus() const override;
    /// A point file or a scene.
    void open(const QString& path) override;
    QString unsavedWork() const override;
    /// Shows the points as P, drawn as their pictures.
    void showPictures(const PicturePoints& pictures);

    explore::Page& page() const;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    mutable explore::Page* page_ = nullptr;
};

}  // namespace likeness::ui
