#pragma once

#include "ui/people/photo/photo_view.h"

namespace likeness::ui::people_workspace {

/// One large face with a few more of its group beside it, or the whole photo that it is in.
class FacePanel : public PhotoView {
    Q_OBJECT

public:
    /// The large face keeps to one side, so that two panels hold their faces next to each other. In the
    /// centre it leaves no room for small ones.
    FacePanel(const Context& context, Qt::AlignmentFlag side);

    void setGlimpse(const Faces& glimpse);
    void setSide(Qt::AlignmentFlag side) { side_ = side; }
    void setWholePhoto(bool whole);

    /// Loads a photo that may be shown here next.
    void preloadPhoto(FaceId face);

    /// Where the large picture is.
    QRect pictureArea() const;

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void clickAt(QPointF point) override;

private:
    bool showsPhoto() const { return whole_ || isTurned() || isZoomed(); }

    Qt::AlignmentFlag side_;
    Faces glimpse_;
    bool whole_ = false;
};

}  // namespace likeness::ui::people_workspace
