#pragma once

#include <QWidget>

#include "ui/common/latest_job.h"
#include "ui/slides/show.h"

namespace likeness::ui::slides {

/// Paints one page of a show, or a message in its place. It makes the show in the background, and goes on
/// with an experiment's trials for as long as it is visible.
class ShowView : public QWidget {
    Q_OBJECT

public:
    ShowView();

    /// The last page stays until the new show is ready.
    void load(ShowMaker make);
    void showMessage(const QString& message);
    void showStep(int step, Show::Beat beat = Show::Beat::Step);
    void setPresenting(bool presenting);

    /// Null until it is ready.
    const Show* loaded() const { return show_ ? &*show_ : nullptr; }
    bool isLoading() const { return pending_ && !show_; }
    const std::optional<Page>& page() const { return page_; }

Q_SIGNALS:
    /// A new show is ready, and waits for showStep().
    void ready();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { work(); }
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void work();

    /// What is still to be done: making the show, or more of its trials.
    ShowMaker pending_;
    std::optional<Show> show_;
    std::optional<Page> page_;
    QString message_;
    bool presenting_ = false;
    std::optional<QPointF> pointer_;
    LatestJob job_;
};

/// A message in place of a slide, in the painter's font.
void paintMessage(QPainter& painter, const QRect& area, const QString& message, const QPalette& palette);

}  // namespace likeness::ui::slides
