#pragma once

#include <QWidget>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

/// One large face with a few more of its group beside it, or the whole photo that it is in.
class FacePanel : public QWidget {
    Q_OBJECT

public:
    /// The large face keeps to the edge `inner`, so that two panels hold their faces next to each other.
    FacePanel(Pictures& pictures, Qt::Edge inner);

    void setFace(FaceId face, const Faces& glimpse = {});
    FaceId face() const { return face_; }
    void setWholePhoto(bool whole);

    /// Loads a face that may be shown here next.
    void preload(FaceId face, bool wholePhoto);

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
    Qt::Edge inner_;
    FaceId face_ = 0;
    Faces glimpse_;
    bool whole_ = false;
};

}  // namespace likeness::ui::people_workspace
