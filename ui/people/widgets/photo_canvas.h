#pragma once

#include "ui/people/photo/photo_view.h"

namespace likeness::ui::people_workspace {

/// A whole photo with a box around each face. A missed face can be boxed with the mouse or the keyboard.
class PhotoCanvas : public PhotoView {
    Q_OBJECT

public:
    using PhotoView::PhotoView;

    void setBoxesShown(bool shown);
    void setDrawing(bool drawing);

Q_SIGNALS:
    void faceClicked(likeness::people::FaceId face);
    /// In pixels of the upright page.
    void boxDrawn(const QRect& box);
    void drawingEnded();

protected:
    void paintMarks(QPainter& painter) override;
    void clickAt(QPointF point) override;
    Qt::CursorShape cursorAt(QPointF point) const override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FaceId faceAt(QPointF point) const;
    void finishDrawing();

    bool boxesShown_ = true;
    bool drawing_ = false;
    std::optional<QPointF> corner_;
    QRectF sketch_;
};

}  // namespace likeness::ui::people_workspace
