#include "ui/explore/canvas/figure.h"

#include "ui/common/figure_export.h"
#include "ui/explore/canvas/axes.h"
#include "ui/explore/canvas/backdrop_layer.h"
#include "ui/explore/canvas/foreground.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/marks.h"
#include "ui/slides/sheet.h"

namespace likeness::ui::explore {
namespace {

constexpr std::size_t kMostDotsInAnSvg = 20'000;
constexpr int kFigureMargin = 16;
constexpr double kFigurePixelRatio = 2;

/// "1. Lille, 3,120 km   2. Roubaix, 3,131 km (+0.4%)", and a line for the pinned points.
QString answersText(const Findings& findings) {
    const Scene& scene = findings.scene;
    const auto told = [&](const search::Answer& answer) {
        const double ratio = findings.ratioOf(answer.value).value_or(1);
        const QString excess = ratio == 1 ? QString() : excessText(ratio);
        QString text = scene.name(answer.row).left(60) + ", " + distanceText(answer.value, scene) +
                       (excess.isEmpty() ? "" : " (" + excess + ')');
        return text.replace(u' ', QChar::Nbsp);
    };
    QStringList ranked, pinned;
    const std::vector<search::Answer>& answers = findings.outcome(Method::Exact)->answers;
    for (const search::Answer& answer : answers)
        ranked << (answers.size() > 1 ? QString::number(ranked.size() + 1) + '.' + QChar(QChar::Nbsp)
                                      : QString()) +
                      told(answer);
    for (const std::size_t row : scene.pinned) pinned << told(scene.answerAt(row));
    return ranked.join("    ") +
           (pinned.isEmpty() ? QString() : '\n' + QObject::tr("For comparison: %1").arg(pinned.join("    ")));
}

}  // namespace

void paintView(QPainter& painter, const Frame& frame) {
    double contourStep = 0;
    if (frame.showsHeat()) {
        const HeatLayer heat(frame.scene, frame.view, kFigurePixelRatio, frame.palette);
        heat.paint(painter);
        contourStep = heat.contourStep();
    }
    coverWhatIsOffTheMap(painter, frame);
    paintGraticule(painter, frame);
    if (frame.scene.backdrop)
        BackdropLayer(frame.scene, frame.view, kFigurePixelRatio, frame.palette).paint(painter);
    const PointLayer points(frame.scene, frame.view, kFigurePixelRatio, frame.palette, {}, kMostDotsInAnSvg);
    points.paint(painter);
    paintForeground(painter, frame, &points);
    paintLegend(painter, frame, contourStep);
}

void exportFigure(const QString& path, Frame frame) {
    frame.palette = slides::paperPalette();
    const Scene& scene = frame.scene;
    const bool answered = scene.isSearchable();
    if (const Outcome* exact = frame.findings.outcome(Method::Exact);
        answered && (!exact || !exact->complete))
        runMethod(frame.findings, Method::Exact, SceneIndex(scene, {}), {}, {});
    const QString title = answered ? questionText(scene) : scene.title;
    QString answers = answered && !frame.step ? answersText(frame.findings) : QString();
    if (answered && frame.step)
        answers = sentenceFor(frame.findings, *frame.step);
    else if (answered && isApproximation(frame.method()))
        answers = verdictOf(frame.findings, frame.method());

    QFont large = frame.font;
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setWeight(QFont::DemiBold);
    const auto below = [&](int top, const QFont& font, const QString& text) {
        QRect box(kFigureMargin, top, frame.view.size.width(), 0);
        box.setHeight(
            QFontMetrics(font).boundingRect(box.adjusted(0, 0, -8, 1000), Qt::TextWordWrap, text).height() +
            6);
        return box;
    };
    const QRect titleBox = below(kFigureMargin, large, title);
    const QRect answersBox = below(titleBox.bottom(), frame.font, answers);
    const QRect map(QPoint(kFigureMargin, answersBox.bottom() + 4), frame.view.size);
    const QRect page(QPoint(), map.bottomRight() + QPoint(kFigureMargin, kFigureMargin));
    saveFigure(path, page.size(), [&](QPainter& painter) {
        painter.fillRect(page, Qt::white);
        painter.translate(map.topLeft());
        paintView(painter, frame);
        painter.translate(-map.topLeft());
        // Qt's SVG writer has no clipping, so the margins cover what was drawn beyond the view.
        for (const QRect& margin : QRegion(page) - QRegion(map)) painter.fillRect(margin, Qt::white);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(strokeOf(frame.palette.color(QPalette::Mid), 1));
        painter.drawRect(map);
        painter.setPen(frame.palette.color(QPalette::Text));
        painter.setFont(large);
        painter.drawText(titleBox, Qt::TextWordWrap, title);
        painter.setFont(frame.font);
        painter.drawText(answersBox, Qt::TextWordWrap, answers);
    });
}

}  // namespace likeness::ui::explore
