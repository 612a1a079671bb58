#pragma once

#include <QWidget>

#include "core/learn/study.h"
#include "ui/common/latest_job.h"

namespace likeness::ui::learn {

/// Paints a study's charts and its progress in the painter's font.
void paintStudy(QPainter& painter, const QRectF& area, const lessons::Study& study, const QPalette& palette,
                std::optional<QPointF> pointer = {});

/// Runs a scene's study in the background while it is visible, and plots the trials as they come in.
class ExperimentView : public QWidget {
    Q_OBJECT

public:
    ExperimentView();

    void setScene(const lessons::Scene& scene);
    void showMessage(const QString& message);
    void setPresenting(bool presenting);

    const std::optional<lessons::Study>& study() const { return study_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { runNextBatch(); }
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void runNextBatch();

    std::optional<lessons::Scene> scene_;
    std::optional<lessons::Study> study_;
    QString message_;
    bool presenting_ = false;
    std::optional<QPointF> pointer_;
    LatestJob job_;
};

}  // namespace likeness::ui::learn
