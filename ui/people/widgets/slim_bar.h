#pragma once

#include <QPainter>
#include <QProgressBar>

namespace likeness::ui::people_workspace {

/// A thin progress bar.
class SlimBar : public QProgressBar {
public:
    explicit SlimBar(const QString& accessibleName) {
        setAccessibleName(accessibleName);
        setRange(0, 1000);
        setFixedHeight(6);
    }

    void setFraction(double fraction) { setValue(qRound(maximum() * std::clamp(fraction, 0.0, 1.0))); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().color(QPalette::Mid));
        painter.drawRoundedRect(rect(), 3, 3);
        painter.setBrush(palette().color(QPalette::Highlight));
        painter.drawRoundedRect(QRectF(0, 0, 1.0 * width() * std::max(0, value()) / maximum(), height()), 3,
                                3);
    }
};

}  // namespace likeness::ui::people_workspace
