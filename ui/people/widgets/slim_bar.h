#pragma once

#include <QPainter>
#include <QProgressBar>

#include "ui/common/theme.h"

namespace likeness::ui::people_workspace {

/// A thin progress bar.
class SlimBar : public QProgressBar {
public:
    explicit SlimBar(const QString& accessibleName) {
        setAccessibleName(accessibleName);
        setRange(0, 1000);
        setFixedHeight(6);
    }

    /// `guessed` is a further share, which is painted pale.
    void setFraction(double fraction, double guessed = 0) {
        guessed_ = guessed;
        setValue(qRound(maximum() * std::clamp(fraction, 0.0, 1.0)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto fill = [&](double share, const QColor& colour) {
            painter.setBrush(colour);
            painter.drawRoundedRect(QRectF(0, 0, width() * std::min(share, 1.0), height()), 3, 3);
        };
        const QColor track = palette().color(QPalette::Mid);
        const QColor accent = palette().color(QPalette::Highlight);
        const double done = 1.0 * std::max(0, value()) / maximum();
        fill(1, track);
        fill(done + guessed_, blend(track, accent, 0.35));
        fill(done, accent);
    }

private:
    double guessed_ = 0;
};

}  // namespace likeness::ui::people_workspace
