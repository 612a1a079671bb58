#include "ui/explore/canvas/group_marks.h"

#include <QPaintEngine>

#include <map>

namespace likeness::ui::explore {
namespace {

constexpr std::size_t kMostWeightDiscs = 500;
constexpr double kHeaviestRadius = 20;

/// Stamping one image is many times quicker than stroking each cross. It also keeps a PDF small, which holds
/// a translucent stroke as its whole outline.
class CrossStamp {
public:
    CrossStamp(QPainter& painter, double reach, const QColor& colour, const QColor& halo)
        : painter_(painter), reach_(reach), colour_(colour), halo_(halo) {
        const QPaintEngine::Type engine = painter.paintEngine()->type();
        const bool isFaintOnPaper = engine == QPaintEngine::Pdf && painter.opacity() < 1;
        if (engine != QPaintEngine::Raster && !isFaintOnPaper) return;
        const double ratio = isFaintOnPaper ? 4 : painter.device()->devicePixelRatio();
        image_ = QImage(QSize(2 * kHalf, 2 * kHalf) * ratio, QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(ratio);
        image_.fill(0);
        QPainter stamp(&image_);
        stamp.setRenderHint(QPainter::Antialiasing);
        drawCross(stamp, {kHalf, kHalf}, reach, colour, halo);
    }

    void draw(QPointF at) const {
        image_.isNull() ? drawCross(painter_, at, reach_, colour_, halo_)
                        : painter_.drawImage(at.toPoint() - QPoint(kHalf, kHalf), image_);
    }

private:
    static constexpr int kHalf = 8;

    QPainter& painter_;
    double reach_;
    QColor colour_;
    QColor halo_;
    QImage image_;
};

/// A disc under each query point, with an area in proportion to its weight.
void paintWeights(QPainter& painter, const Frame& frame, const Rows* support) {
    const search::Query& query = frame.scene.query;
    if (query.weights.empty() || query.weights.size() > kMostWeightDiscs) return;
    const double heaviest = std::ranges::max(query.weights);
    const Colours colours(frame.palette);
    for (std::size_t row = 0; row < query.weights.size(); ++row) {
        const QColor colour =
            !support || std::ranges::binary_search(*support, row) ? colours.query : colours.unserved;
        painter.setPen(strokeOf(faded(colour, 0.7), 1));
        painter.setBrush(faded(colour, 0.22));
        const double radius = kHeaviestRadius * std::sqrt(query.weights[row] / heaviest);
        if (const QPointF pixel = frame.pixelOf(query.group[row]); frame.view.rect().contains(pixel))
            painter.drawEllipse(pixel, radius, radius);
    }
}

QString stackText(const Scene& scene, const Rows& rows) {
    double weight = 0;
    for (const std::size_t row : rows) weight += scene.query.weight(row);
    const bool oneName = std::ranges::all_of(
        rows, [&](std::size_t row) { return scene.queryName(row) == scene.queryName(rows[0]); });
    if (rows.size() > 1)
        return oneName ? scene.queryName(rows[0]) + " ×" + numberText(weight) : numberText(weight) + " ×";
    return memberText(scene, rows[0]);
}

}  // namespace

void paintGroup(QPainter& painter, const Frame& frame, const Rows* support, std::vector<Caption>& captions) {
    paintWeights(painter, frame, support);
    const Colours colours(frame.palette);
    const Scene& scene = frame.scene;
    const double reach = scene.query.group.size() <= 60 ? 5 : 3.2;
    const CrossStamp counting(painter, reach, colours.query, colours.paper);
    const CrossStamp idle(painter, reach * 0.8, colours.unserved, colours.paper);
    std::map<std::pair<double, double>, Rows> stacks;
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const QPointF pixel = frame.pixelOf(scene.query.group[row]);
        if (!frame.view.rect().contains(pixel)) continue;
        (!support || std::binary_search(support->begin(), support->end(), row) ? counting : idle).draw(pixel);
        if (stacks.size() <= kMostNamedPoints) stacks[{pixel.x(), pixel.y()}].push_back(row);
    }
    if (stacks.size() > kMostNamedPoints || scene.data->pictures) return;
    for (const auto& [pixel, rows] : stacks)
        captions.push_back({{pixel.first, pixel.second}, stackText(scene, rows), 12});
}

}  // namespace likeness::ui::explore
