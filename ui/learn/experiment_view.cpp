#include "ui/learn/experiment_view.h"

#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QPainter>

#include "ui/common/plot.h"
#include "ui/learn/slide.h"

namespace likeness::ui::learn {
namespace {

using lessons::Study;

Plot plotOf(const Study::Chart& chart) {
    const bool success = chart.measure == Study::Measure::Success;
    Plot plot{.title = chart.title, .x = {.label = chart.xLabel, .logarithmic = true}};
    plot.y.label = success ? QObject::tr("right results") : QObject::tr("questions ÷ n");
    plot.y.percent = success;
    plot.emptyText = QObject::tr("These settings ask too many questions to try.");
    double least = INFINITY;
    double most = 0;
    for (const Study::Curve& curve : chart.curves) {
        const int style = static_cast<int>(&curve - chart.curves.data());
        PlotSeries measured{.name = curve.name, .style = style};
        PlotSeries theory{.name = curve.theoryName, .style = style, .reference = true};
        for (const Study::Point& point : curve.points) {
            if (style == 0) plot.x.ticks.push_back(point.x);
            theory.points.push_back({point.x, point.theory});
            least = std::min(least, point.theory);
            most = std::max(most, point.theory);
            const crowd::Estimate estimate = chart.estimate(point);
            if (point.summary.trials() > 0)
                measured.points.push_back({point.x, estimate.value, estimate.low, estimate.high});
        }
        if (!theory.points.empty() && success) plot.y.most = 1;
        plot.series.push_back(measured);
        if (!curve.theoryName.isEmpty()) plot.series.push_back(theory);
    }
    // A log axis keeps "about one question an item" readable beside a far dearer curve. Against J, the
    // point is how far the curves part, which a linear axis shows.
    const bool byTypes = !chart.curves.back().points.empty() && chart.curves.size() > 1 &&
                         !crowd::isRanking(chart.curves.back().points.front().experiment.settings.problem);
    plot.y.logarithmic = !success && !byTypes && most > 8 * least;
    if (!success) plot.y.least = plot.y.logarithmic ? 1 : 0;
    return plot;
}

}  // namespace

void paintStudy(QPainter& painter, const QRectF& area, const Study& study, const QPalette& palette,
                std::optional<QPointF> pointer) {
    const double line = QFontMetricsF(painter.font()).height();
    painter.fillRect(area, palette.color(QPalette::Base));
    const QRectF page = area.adjusted(line, line * 2.4, -line, -line * 2.6);
    painter.save();
    QFont heading = painter.font();
    heading.setPointSizeF(heading.pointSizeF() * 1.35);
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(QRectF(page.left(), area.top() + line * 0.6, page.width(), line * 1.5), Qt::AlignVCenter,
                     study.title());
    painter.restore();
    const double split = page.left() + page.width() * 0.56;
    const double half = (page.height() - line) / 2;
    const std::array<QRectF, 3> boxes{
        QRectF(page.topLeft(), QPointF(split - line, page.bottom())),
        QRectF(split + line, page.top(), page.right() - split - line, half),
        QRectF(split + line, page.bottom() - half, page.right() - split - line, half)};
    for (std::size_t index = 0; index < boxes.size(); ++index)
        paintPlot(painter, boxes[index], plotOf(study.charts()[index]), palette, pointer);

    const QString progress =
        study.finished()
            ? QObject::tr("%L1 simulated runs.").arg(study.trialsDone())
            : QObject::tr("Running: %L1 of %L2 runs.").arg(study.trialsDone()).arg(study.trialsWanted());
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(QRectF(page.left(), page.bottom(), page.width(), line * 2.6), Qt::AlignVCenter,
                     QObject::tr("%1 Bands are 95% confidence intervals; dashed curves are theory; † goes "
                                 "beyond the published algorithms.\nUnless varied: %2")
                         .arg(progress, study.setting()));
}

ExperimentView::ExperimentView() {
    setAccessibleName(tr("Experiment"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&job_, &LatestJob::failed, this, &ExperimentView::showMessage);
}

void ExperimentView::setScene(const lessons::Scene& scene) {
    showMessage(tr("Running the first trials…"));
    scene_ = scene;
    if (isVisible()) runNextBatch();
}

void ExperimentView::showMessage(const QString& message) {
    job_.cancel();
    scene_.reset();
    study_.reset();
    message_ = message;
    setAccessibleDescription(message);
    update();
}

void ExperimentView::setPresenting(bool presenting) {
    presenting_ = presenting;
    update();
}

void ExperimentView::runNextBatch() {
    if (!scene_ || (study_ && study_->finished())) return;
    job_.start(
        [scene = *scene_, study = study_](const std::stop_token& stop) {
            if (!study) return Study(scene);  // the theory's curves appear at once
            Study further = *study;
            const QDeadlineTimer nextRepaint(80);
            do {
                further.advance(stop);
            } while (!further.finished() && !nextRepaint.hasExpired() && !stop.stop_requested());
            return further;
        },
        [this](Study study) {
            study_ = std::move(study);
            setAccessibleDescription(tr("%L1 of %L2 runs. Export CSV gives the figures.")
                                         .arg(study_->trialsDone())
                                         .arg(study_->trialsWanted()));
            update();
            runNextBatch();
        });
}

void ExperimentView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(slideFont(font(), size(), presenting_));
    if (study_) return paintStudy(painter, rect(), *study_, palette(), pointer_);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    painter.drawText(rect().adjusted(width() / 5, 0, -width() / 5, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     message_);
}

void ExperimentView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
}

void ExperimentView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace likeness::ui::learn
