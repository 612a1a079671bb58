#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// A photo that fills the widget, with a box around the face that is meant. The wheel zooms it, a drag moves
/// it, and it can be turned over.
class PhotoView : public QWidget {
    Q_OBJECT

public:
    explicit PhotoView(const Context& context);

    /// Another photo starts whole and face up. `face` may be 0.
    void setPhoto(people::PhotoId photo, FaceId face);
    void setFace(FaceId face);
    const library::Photo* photo() const { return context_.overview().photo(photo_); }
    FaceId face() const { return face_; }

    /// See otherSideOf(). A photo that has none stays face up.
    void setTurned(bool turned);
    bool isTurned() const { return turned_; }

    /// In, or for a negative number out. A face that is in sight moves to the centre.
    void zoom(int steps);
    bool isZoomed() const { return zoom_ > 1; }

    /// Where the picture is. Once it is zoomed, that reaches beyond the widget.
    QRectF photoArea() const;
    QSize sizeHint() const override { return {160, 160}; }

Q_SIGNALS:
    /// The photo, its side or the zoom.
    void changed();

protected:
    const Context& context() const { return context_; }
    /// Over the front of the photo.
    virtual void paintMarks(QPainter& painter);
    /// A click that was no drag.
    virtual void clickAt(QPointF /*point*/) {}
    virtual Qt::CursorShape cursorAt(QPointF point) const;

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Grip {
        QPointF start;
        QPointF centre;  ///< of the photo, at the start
        bool hasMoved = false;
    };

    std::optional<library::Photo> shownSide() const;
    void zoomAbout(QPointF point, double steps);
    void moveCentreTo(QPointF point);
    void showWhole();

    Context context_;
    people::PhotoId photo_ = 0;
    FaceId face_ = 0;
    bool turned_ = false;
    double zoom_ = 1;
    QPointF offset_;  ///< of the photo's centre from the widget's
    std::optional<Grip> grip_;
};

}  // namespace likeness::ui::people_workspace
