#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// A whole photo with a box around each face. A missed face can be boxed with the mouse or the keyboard.
class PhotoCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PhotoCanvas(const Context& context);

    /// `face` is marked, unless it is 0.
    void setPhoto(people::PhotoId photo, FaceId face);
    void setBoxesShown(bool shown);
    void setDrawing(bool drawing);

    /// Where the photo is.
    QRectF photoArea() const { return photo() ? context_.pictures.photoArea(rect(), *photo()) : rect(); }

Q_SIGNALS:
    void faceClicked(likeness::people::FaceId face);
    /// In pixels of the upright page.
    void boxDrawn(const QRect& box);
    void drawingEnded();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const library::Photo* photo() const { return context_.overview().photo(photo_); }
    FaceId faceAt(QPointF point) const;
    void finishDrawing();

    Context context_;
    people::PhotoId photo_ = 0;
    FaceId face_ = 0;
    bool boxesShown_ = true;
    bool drawing_ = false;
    std::optional<QPointF> corner_;
    QRectF sketch_;
};

}  // namespace likeness::ui::people_workspace
