#include "ui/explore/canvas/pointer_marks.h"

#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/marks.h"
#include "ui/explore/canvas/space_painter.h"

namespace likeness::ui::explore {
namespace {

constexpr int kMostColumnsOnACard = 8;

void drawCard(QPainter& painter, const QRectF& card, const QPalette& palette) {
    painter.setPen(strokeOf(palette.color(QPalette::Mid), 1));
    painter.setBrush(palette.color(QPalette::Window));
    painter.drawRoundedRect(card, 7, 7);
}

QStringList valueLines(const Frame& frame, std::size_t row) {
    // A search of more junctions than these would hold up the window.
    constexpr std::size_t kMostJunctionsSearchedAtOnce = 100'000;
    const Scene& scene = frame.findings.scene;
    std::optional<double> value = frame.findings.valueAt(row);
    if (!value && scene.roads && scene.contains(row) && frame.findings.outcome(Method::Exact)) {
        if (scene.roads->junctionCount() > kMostJunctionsSearchedAtOnce)
            return {QObject::tr("K pins it and measures it")};
        value = scene.answerAt(row).value;
    }
    if (!value) return {};
    QString line = QObject::tr("Value %1").arg(valueText(*value, scene));
    if (scene.isOnGlobe() && scene.query.aggregate == search::Aggregate::Sum && std::isfinite(*value))
        line += ", " + headlineText(*value, scene);
    return {line};
}

}  // namespace

void paintEditing(QPainter& painter, const Frame& frame, const Editor& editor,
                  std::optional<QPointF> pointer) {
    const Colours colours(frame.palette);
    const Scene& scene = frame.scene;
    const SpacePainter space(painter, frame);
    const auto mark = [&](const Rows& rows, const auto& pointOf) {
        const bool few = rows.size() <= 100;
        painter.setPen(strokeOf(colours.accent, 1.6));
        for (std::size_t at = 0; at < rows.size(); at += rows.size() / 5000 + 1) {
            const QPointF pixel = frame.pixelOf(pointOf(rows[at]));
            if (!space.isVisible(pixel)) continue;
            painter.setBrush(faded(colours.accent, 0.18));
            few ? painter.drawRect(QRectF(pixel - QPointF(8, 8), QSizeF(16, 16)))
                : painter.fillRect(QRect(pixel.toPoint() - QPoint(2, 2), QSize(4, 4)), colours.accent);
        }
    };
    mark(editor.selection().data, [&](std::size_t row) { return scene.point(row); });
    mark(editor.selection().query, [&](std::size_t row) { return scene.query.group[row]; });

    QPolygonF lasso;
    for (const QPointF place : editor.lasso()) lasso << frame.view.toScreen(place);
    painter.setPen(strokeOf(colours.accent, 1, Qt::DashLine));
    painter.setBrush(faded(colours.accent, 0.1));
    painter.drawPolygon(lasso, Qt::WindingFill);
    if (pointer && (editor.tool == Tool::Spray || editor.tool == Tool::Erase))
        painter.drawEllipse(*pointer, Editor::kBrushRadius, Editor::kBrushRadius);
}

QStringList describe(const Frame& frame, const Hit& hit) {
    const Scene& scene = frame.scene;
    const bool inData = hit.role == PointRole::Data;
    const search::Point point = inData ? scene.point(hit.row) : scene.query.group[hit.row];
    QStringList lines{inData ? scene.name(hit.row) : scene.queryName(hit.row)};
    if (inData && !scene.query.group.empty()) lines << valueLines(frame, hit.row);
    if (inData) lines << scene.data->others.describe(hit.row).mid(0, kMostColumnsOnACard);
    if (!inData && !scene.query.weights.empty())
        lines << QObject::tr("Weight %1").arg(numberText(scene.query.weights[hit.row]));
    const Outcome* front = frame.findings.outcome(frame.method());
    if (!inData && front && scene.contains(front->answers[0].row)) {
        const std::size_t answer = front->answers[0].row;
        if (const std::vector<double> trips = frame.findings.tripsTo(answer); hit.row < trips.size())
            lines << QObject::tr("%1 from %2").arg(distanceText(trips[hit.row], scene), scene.name(answer));
    }
    return lines << QObject::tr("Row %1 (from 0) of %2, at %3")
                        .arg(QString::number(hit.row), inData ? "P" : "Q", pointText(point));
}

void paintHoverCard(QPainter& painter, const Frame& frame, const Hit& hit) {
    const Colours colours(frame.palette);
    const bool inData = hit.role == PointRole::Data;
    const QPointF pixel =
        frame.pixelOf(inData ? frame.scene.point(hit.row) : frame.scene.query.group[hit.row]);
    if (!frame.view.rect().contains(pixel)) return;
    painter.setPen(strokeOf(colours.text, 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pixel, inData ? 6 : 10, inData ? 6 : 10);

    const QStringList lines = describe(frame, hit);
    const QImage picture = inData ? frame.scene.cachedPicture(hit.row) : QImage();
    QFont bold = frame.font;
    bold.setWeight(QFont::DemiBold);
    const QFontMetricsF metrics(bold);
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, std::min(340.0, metrics.horizontalAdvance(line) + 1));
    const double side = picture.isNull() ? 0 : 72;
    const double inset = picture.isNull() ? 10 : side + 18;
    QRectF card(pixel + QPointF(16, 16),
                QSizeF(inset + width + 10,
                       std::max(side, metrics.height() * static_cast<double>(lines.size())) + 16));
    if (card.right() > frame.view.size.width()) card.moveRight(std::max(pixel.x() - 16, card.width()));
    if (card.bottom() > frame.view.size.height()) card.moveBottom(std::max(pixel.y() - 16, card.height()));
    drawCard(painter, card, frame.palette);
    painter.drawImage(QRectF(card.topLeft() + QPointF(8, 8), QSizeF(side, side)), picture);
    QRectF row(card.topLeft() + QPointF(inset, 8), QSizeF(width, metrics.height()));
    for (qsizetype at = 0; at < lines.size(); ++at, row.translate(0, metrics.height())) {
        painter.setFont(at == 0 ? bold : frame.font);
        painter.setPen(at + 1 == lines.size() ? colours.quiet : colours.text);
        painter.drawText(row, Qt::AlignVCenter, metrics.elidedText(lines[at], Qt::ElideRight, width));
    }
}

void paintNotice(QPainter& painter, const Frame& frame, const QString& text) {
    painter.setFont(frame.font);
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF box = painter.boundingRect(frame.view.rect().adjusted(60, 0, -60, 0), flags, text);
    box.moveTop(keyBottom(frame) + 20);
    drawCard(painter, box.adjusted(-16, -10, 16, 10), frame.palette);
    painter.setPen(frame.palette.color(QPalette::Text));
    painter.drawText(box, flags, text);
}

}  // namespace likeness::ui::explore
