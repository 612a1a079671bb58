#pragma once

#include <QWidget>

#include "ui/common/plot.h"

namespace likeness::ui {

/// Shows a Plot, and the values under the pointer.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    explicit PlotWidget(QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }

    QSize sizeHint() const override { return {300, 170}; }
    QSize minimumSizeHint() const override { return {180, 120}; }

Q_SIGNALS:
    /// The x under a click or a drag, kept within the axis.
    void clicked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Plot plot_;
    std::optional<QPointF> pointer_;
};

}  // namespace likeness::ui
