#pragma once

#include <QWidget>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

/// One large face with a few more of its group beside it, or the whole photo that it is in.
class FacePanel : public QWidget {
    Q_OBJECT

public:
    /// The large face keeps to one side, so that two panels hold their faces next to each other. In the
    /// centre it leaves no room for small ones.
    FacePanel(Pictures& pictures, Qt::AlignmentFlag side);

    void setFace(FaceId face, const Faces& glimpse = {});
    void setSide(Qt::AlignmentFlag side) { side_ = side; }
    FaceId face() const { return face_; }
    void setWholePhoto(bool whole);

    /// Loads a photo that may be shown here next.
    void preloadPhoto(FaceId face);

    /// Where the large picture is.
    QRect pictureArea() const;
    QSize sizeHint() const override { return {160, 160}; }

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Pictures& pictures_;
    Qt::AlignmentFlag side_;
    FaceId face_ = 0;
    Faces glimpse_;
    bool whole_ = false;
};

}  // namespace likeness::ui::people_workspace
