#pragma once

#include <QWidget>

#include <optional>

namespace likeness::ui::people_workspace {

/// A page with the outlines of its prints, which the user draws, moves and reshapes. An outline is as in
/// photos::Part::corners, and every one that this holds is valid.
class PrintCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PrintCanvas(std::vector<QPolygonF> prints, int chosen);

    void setPage(const QImage& page);
    const std::vector<QPolygonF>& prints() const { return prints_; }
    /// The chosen print, straightened; the page where it has none.
    QImage preview(QSize within) const;
    /// From an outline's coordinates to the widget's.
    QTransform toWidget() const;

    void chooseNext();
    /// Cuts the chosen print, or the undivided page, across its longer side.
    void split();
    void turn();
    /// Clockwise about its centre, to follow a print that lies askew.
    void tilt(double degrees);
    void remove();
    void clear();

Q_SIGNALS:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind { Draw, Move, Corner } kind;
        QPointF start;
        QPolygonF outline = {};  ///< as it was at the start; while drawing, as it is
        int corner = 0;
    };

    QPointF pointAt(const QMouseEvent& event) const;
    QTransform toPixels() const;
    /// The page itself becomes a print, where there is none.
    QPolygonF chosenOutline();
    /// Does nothing where the outline could not be cut out.
    void reshape(const QPolygonF& outline);
    void choose(int print);
    void paintOutline(QPainter& painter, const QPolygonF& outline, int print) const;

    QImage page_;
    std::vector<QPolygonF> prints_;
    int chosen_;  ///< -1 without prints
    std::optional<Drag> drag_;
};

}  // namespace likeness::ui::people_workspace
