#pragma once

#include <QWidget>

#include "ui/explore/canvas/picking.h"

namespace likeness::ui::explore {

/// Paints the document, and hands the pointer and the keys to the editor and the camera.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    void setFindings(const Findings& findings, const Display& display, std::optional<Step> step);
    /// Shown over the canvas in place of the editor's advice, unless empty.
    void setNotice(const QString& notice);
    void fit(const Extent& extent);
    void zoom(double factor) { moveView().zoom(factor, view().rect().center()); }
    /// Brings a point into view and shows its card.
    void pointOut(const Hit& hit);

    Frame frame() const { return {shown_, findings_, display_, step_, view(), palette(), font()}; }
    const View& view() const { return camera_.view(); }
    const Editor& editor() const { return editor_; }
    /// Ends the stroke and returns the editor, whose changes the next repaint shows.
    Editor& edit();
    /// The point whose card is shown.
    const std::optional<Hit>& hover() const { return hover_; }
    /// Whether the cached images show the current scene in the current view.
    bool isSharp() const { return background_.isSharp(frame(), devicePixelRatio()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { camera_.resize(size()); }
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow(const Scene& scene);
    std::optional<Hit> hitAt(QPointF pixel) const { return pick(frame(), background_, editor_.role, pixel); }
    bool grabs(std::optional<Hit> hit) const {
        return hit && canGrab(*hit, shown_, background_.points(), editor_.role);
    }
    void setHover(std::optional<Hit> hit);
    View& moveView();

    Scene shown_;
    Findings findings_;
    Display display_;
    std::optional<Step> step_;
    QString notice_;
    Camera camera_;
    Editor editor_;
    std::optional<QPointF> pointer_;
    std::optional<Hit> hover_;
    bool panning_ = false;
    Background background_;
    LatestJob hoverPicture_;
};

}  // namespace likeness::ui::explore
