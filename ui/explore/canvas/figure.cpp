#include "ui/explore/canvas/figure.h"

#include <QGuiApplication>

#include "ui/common/figure_export.h"
#include "ui/explore/canvas/axes.h"
#include "ui/explore/canvas/backdrop_layer.h"
#include "ui/explore/canvas/foreground.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/marks.h"
#include "ui/explore/canvas/road_layer.h"
#include "ui/slides/sheet.h"

namespace likeness::ui::explore {
namespace {

constexpr std::size_t kMostDotsInAnSvg = 20'000;
constexpr int kFigureMargin = 16;
constexpr double kFigurePixelRatio = 2;

/// "1. Lille, mean 312 km   2. Roubaix, mean 313 km (+0.4%)", and a line for the pinned points.
QString answersText(const Findings& findings) {
    const Scene& scene = findings.scene;
    const auto told = [&](std::size_t row) {
        const double value = *findings.valueAt(row),
                     ratio = row == findings.outcome(Method::Exact)->answers[0].row
                                 ? 1
                                 : findings.ratioOf(value).value_or(1);
        const QString excess = ratio == 1 ? QString() : excessText(ratio);
        QString text = scene.name(row).left(60) + ", " + headlineText(value, scene) +
                       (excess.isEmpty() ? "" : " (" + excess + ')');
        return text.replace(u' ', QChar::Nbsp);
    };
    QStringList ranked, pinned;
    const std::vector<search::Answer>& answers = findings.outcome(Method::Exact)->answers;
    for (const search::Answer& answer :
         std::span(answers).first(std::min<std::size_t>(answers.size(), kMostAnswers)))
        ranked << (answers.size() > 1 ? QString::number(ranked.size() + 1) + '.' + QChar(QChar::Nbsp)
                                      : QString()) +
                      told(answer.row);
    for (const std::size_t row : scene.pinned) pinned << told(row);
    const double apart = scene.apartDistance();
    if (answers.size() > 1 && apart > 0)
        ranked << QObject::tr("(at least %1 apart)")
                      .arg(numberText(apart) + (scene.isOnGlobe() ? " km" : ""))
                      .replace(u' ', QChar::Nbsp);
    return ranked.join("    ") +
           (pinned.isEmpty() ? QString() : '\n' + QObject::tr("For comparison: %1").arg(pinned.join("    ")));
}

}  // namespace

void paintView(QPainter& painter, const Frame& frame) {
    HeatKey key;
    if (frame.showsHeat() && !frame.scene.roads) {
        const HeatLayer heat(frame.scene, frame.view, kFigurePixelRatio, frame.palette);
        heat.paint(painter);
        key.contourStep = heat.contourStep();
    }
    coverWhatIsOffTheMap(painter, frame);
    paintGraticule(painter, frame);
    if (frame.scene.backdrop)
        BackdropLayer(frame.scene, frame.view, kFigurePixelRatio, frame.palette).paint(painter);
    if (frame.scene.roads)
        painter.drawImage(frame.view.rect(),
                          RoadLayer(frame.scene, frame.view, kFigurePixelRatio, frame.palette).toImage());
    if (frame.scene.roads && frame.showsHeat()) {
        const RoadHeatLayer heat(frame.scene, frame.view, kFigurePixelRatio, frame.palette);
        painter.drawImage(frame.view.rect(), heat.toImage());
        key.roadRange = heat.range();
    }
    const PointLayer points(frame.scene, frame.view, kFigurePixelRatio, frame.palette, {}, kMostDotsInAnSvg);
    points.paint(painter);
    paintForeground(painter, frame, &points);
    paintLegend(painter, frame, key);
}

void exportFigure(const QString& path, Frame frame) {
    frame.palette = slides::paperPalette();
    const Scene& scene = frame.scene;
    const bool answered = scene.isSearchable();
    if (answered) finishExact(frame.findings);
    const QString title = figureTitle(frame.findings);
    QStringList lines;
    if (answered && title != questionText(scene)) lines << questionText(scene);
    if (answered)
        lines << (frame.step                        ? sentenceFor(frame.findings, *frame.step)
                  : isApproximation(frame.method()) ? verdictOf(frame.findings, frame.method())
                                                    : answersText(frame.findings));
    const QString answers = lines.join(u'\n');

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

void exportFigure(const QString& path, const Findings& findings) {
    Frame frame{findings.scene, findings, {}, {}, {}, {}, QGuiApplication::font()};
    frame.font.setPointSizeF(10);
    frame.view.size = {960, 640};
    frame.view.isMap = findings.scene.isOnGlobe();
    frame.view.fit(frame.queryExtent());
    exportFigure(path, frame);
}

}  // namespace likeness::ui::explore
