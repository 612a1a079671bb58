#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "ui/learn/slide.h"

namespace likeness::ui::learn {

/// Shows a frame, or a message in its place.
class SlideView : public QWidget {
    Q_OBJECT

public:
    SlideView();

    /// Items glide to their new places within `milliseconds`.
    void showFrame(Frame frame, int milliseconds);
    void showMessage(const QString& message);
    void setPresenting(bool presenting);

    const std::optional<Frame>& frame() const { return frame_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString toolTipAt(QPointF position) const;

    std::optional<Frame> frame_;
    SharedArt art_;
    QString message_;
    bool presenting_ = false;
    std::vector<QRectF> places_;
    Motion motion_;
    QVariantAnimation glide_;
};

}  // namespace likeness::ui::learn
