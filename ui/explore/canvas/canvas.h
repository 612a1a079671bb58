#pragma once

#include <QWidget>

#include "ui/explore/canvas/cached_layer.h"
#include "ui/explore/canvas/editor.h"
#include "ui/explore/canvas/frame.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/point_layer.h"

namespace likeness::ui::explore {

/// Shows the document and takes the pointer and the keys. P and the heat map are cached images, so the cost
/// of a repaint does not depend on the size of P.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    void setFindings(const Findings& findings, const Display& display, std::optional<Step> step);
    /// Shown over the canvas in place of its own advice, unless empty.
    void setNotice(const QString& notice);
    void setTool(Tool tool);
    void setRole(PointRole role);

    /// Shows all of P and Q, also after a resize, until the user pans, zooms or edits.
    void fit();
    void fitQuery();
    void zoom(double factor);

    /// Brings a point into view and shows its card.
    void pointOut(const Hit& hit);
    void selectAll();
    void selectNext();
    void clearSelection();
    void deleteSelection();

    Frame frame() const;
    const View& view() const { return view_; }
    const Editor& editor() const { return editor_; }
    /// The card beside the point under the pointer; empty where there is none.
    QStringList hoverText() const;
    /// Whether the cached images show the current scene in the current view.
    bool isSharp() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followDocument();
    void refreshLayers();
    bool showsHeat() const;
    View pointView() const;
    QString advice() const;
    std::optional<Hit> hitAt(QPointF pixel) const;
    bool canGrab(const Hit& hit) const;
    void setHover(std::optional<Hit> hit);
    void viewMoved();

    Document& document_;
    /// The scene that the cached layers were last told of.
    Scene shown_;
    Findings findings_;
    Display display_;
    std::optional<Step> step_;
    QString notice_;
    View view_;
    std::optional<Extent> fitted_;
    Editor editor_;
    std::optional<QPointF> pointer_;
    std::optional<Hit> hover_;
    bool panning_ = false;
    CachedLayer<PointLayer> points_;
    CachedLayer<HeatLayer> heat_;
    LatestJob hoverPicture_;
};

}  // namespace likeness::ui::explore
