#include "ui/explore/canvas/point_layer.h"

#include <QtMath>

#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

constexpr double kThumbnailSide = 40;

}  // namespace

QRectF thumbnailAt(QPointF pixel) {
    return {pixel - QPointF(kThumbnailSide, kThumbnailSide) / 2, QSizeF(kThumbnailSide, kThumbnailSide)};
}

PointLayer::PointLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                       const std::stop_token& stop, std::size_t mostDots)
    : view_(view),
      pixelRatio_(pixelRatio),
      grid_(view.size * pixelRatio),
      ink_(Colours(palette).data),
      paper_(Colours(palette).paper) {
    const double width = grid_.width();
    const double height = grid_.height();
    const double scaleX = view.scaleX() * pixelRatio;
    const double scaleY = view.scale * pixelRatio;
    std::vector<quint32> counts;
    std::size_t visible = 0;
    const auto count = [&, stride = grid_.width()](std::size_t row, double x, double y) {
        const int cell = static_cast<int>(y) * stride + static_cast<int>(x);
        if (counts[cell]++ == 0) rows_[cell] = static_cast<quint32>(row + 1);
    };
    const Filter* filter = scene.filter.get();
    const int excludedSide = qCeil((scene.size() <= kMostDots ? 4 : 1) * pixelRatio);
    scene.forEachPlace(
        [&, centreX = view.centreX, centreY = view.centreY](std::size_t row, double x, double y) {
            x = (x - centreX) * scaleX + width / 2;
            y = (centreY - y) * scaleY + height / 2;
            const bool inside = x >= 0 && x < width && y >= 0 && y < height;
            if (!inside) return;
            if (filter && !filter->admits(row)) return markExcluded({x, y}, excludedSide);
            if (++visible <= mostDots) return dots_.push_back({{x, y}, row});
            if (counts.empty()) {
                counts.resize(static_cast<std::size_t>(grid_.width()) * grid_.height());
                rows_.resize(counts.size());
                for (const Dot& dot : std::exchange(dots_, {})) count(dot.row, dot.pixel.x(), dot.pixel.y());
            }
            count(row, x, y);
        });
    for (Dot& dot : dots_) dot.pixel /= pixelRatio;
    if (!counts.empty()) shade(counts, visible);
    if (scene.data->pictures && !stop.stop_requested()) chooseThumbnails(scene);
}

void PointLayer::markExcluded(QPointF cell, int side) {
    if (excluded_.isNull()) {
        excluded_ = QImage(grid_, QImage::Format_ARGB32_Premultiplied);
        excluded_.setDevicePixelRatio(pixelRatio_);
        excluded_.fill(0);
    }
    const QRect square =
        QRect((cell - QPointF(side, side) / 2).toPoint(), QSize(side, side)) & excluded_.rect();
    const QRgb pale = qPremultiply(faded(ink_, 0.22).rgba());
    for (int y = square.top(); y <= square.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(excluded_.scanLine(y)) + square.left(), square.width(), pale);
}

/// Opacity grows with the logarithm of the count. The more of the canvas is covered, the lighter it all is,
/// so that Q and the layers stay legible on top.
void PointLayer::shade(const std::vector<quint32>& counts, std::size_t visible) {
    const auto filled = std::count_if(counts.begin(), counts.end(), [](quint32 count) { return count > 0; });
    const int side = std::max(1, qRound((visible < 20'000 ? 2 : 1) * pixelRatio_));
    const double cover =
        std::min(1.0, static_cast<double>(filled * side * side) / static_cast<double>(counts.size()));
    const double darkest = std::max(8.0, 8.0 * static_cast<double>(visible) / static_cast<double>(filled));
    std::array<QRgb, 1024> shades{};
    for (std::size_t count = 1; count < shades.size(); ++count) {
        const double depth =
            std::min(1.0, std::log(static_cast<double>(count)) / std::log(std::min(darkest, 1023.0)));
        const double opacity = (0.6 - 0.45 * std::sqrt(cover)) * (1 - depth) + (1 - 0.5 * cover) * depth;
        shades[count] = qPremultiply(faded(ink_, opacity).rgba());
    }
    density_ = QImage(grid_, QImage::Format_ARGB32_Premultiplied);
    density_.setDevicePixelRatio(pixelRatio_);
    density_.fill(0);
    auto* pixels = reinterpret_cast<QRgb*>(density_.bits());
    const int width = grid_.width();
    const int height = grid_.height();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const quint32 count = counts[y * width + x];
            if (count == 0) continue;
            const QRgb colour = shades[std::min<std::size_t>(count, shades.size() - 1)];
            for (int down = y; down < std::min(y + side, height); ++down)
                for (int across = x; across < std::min(x + side, width); ++across)
                    pixels[down * width + across] = std::max(pixels[down * width + across], colour);
        }
    }
}

/// As many as fit without overlapping, in a fixed order so that panning keeps the choice.
void PointLayer::chooseThumbnails(const Scene& scene) {
    constexpr int kCell = 4;
    constexpr int kClearance = static_cast<int>(kThumbnailSide) / kCell;
    const int columns = view_.size.width() / kCell + 1;
    const int lines = view_.size.height() / kCell + 1;
    std::vector<bool> blocked(static_cast<std::size_t>(columns) * lines);
    const auto offer = [&](std::size_t row, double placeX, double placeY) {
        const QPointF pixel = view_.toScreen({placeX, placeY});
        if (!view_.rect().contains(pixel) || row >= scene.data->points->size()) return;
        const int x = static_cast<int>(pixel.x()) / kCell;
        const int y = static_cast<int>(pixel.y()) / kCell;
        if (blocked[y * columns + x]) return;
        for (int line = std::max(0, y - kClearance); line <= std::min(lines - 1, y + kClearance); ++line)
            for (int column = std::max(0, x - kClearance); column <= std::min(columns - 1, x + kClearance);
                 ++column)
                blocked[line * columns + column] = true;
        if (QImage image = scene.data->pictures->load(row); !image.isNull())
            thumbnails_.push_back({{pixel, row}, std::move(image)});
    };
    for (const std::size_t row : scene.data->featured)
        if (scene.contains(row)) offer(row, scene.place(row).x(), scene.place(row).y());
    scene.forEachPlace(offer);
}

void PointLayer::paint(QPainter& painter) const {
    if (!excluded_.isNull()) painter.drawImage(view_.rect(), excluded_);
    if (isDense()) painter.drawImage(view_.rect(), density_);
    const double radius = dots_.size() <= 40          ? 4.5
                          : dots_.size() <= 600       ? 2.6
                          : dots_.size() <= kMostDots ? 1.8
                                                      : 0.9;
    painter.setPen(Qt::NoPen);
    painter.setBrush(dots_.size() <= 40 ? ink_ : faded(ink_, 0.75));
    for (const Dot& dot : dots_) painter.drawEllipse(dot.pixel, radius, radius);
    for (const auto& [dot, image] : thumbnails_) {
        painter.fillRect(thumbnailAt(dot.pixel).adjusted(-1, -1, 1, 1), paper_);
        painter.drawImage(thumbnailAt(dot.pixel), image);
    }
}

QImage PointLayer::toImage() const {
    if (isDense() && thumbnails_.empty() && excluded_.isNull()) return density_;
    QImage image(grid_, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio_);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
    return image;
}

std::optional<std::size_t> PointLayer::rowAt(QPointF pixel, double reach) const {
    for (const Thumbnail& thumbnail : thumbnails_)
        if (thumbnailAt(thumbnail.dot.pixel).contains(pixel)) return thumbnail.dot.row;
    if (!view_.rect().contains(pixel)) return std::nullopt;
    std::optional<std::size_t> nearest;
    double least = reach;
    const auto offer = [&](QPointF at, std::size_t row) {
        const double gap = QLineF(at, pixel).length();
        if (gap >= least) return;
        least = gap;
        nearest = row;
    };
    for (const Dot& dot : dots_) offer(dot.pixel, dot.row);
    if (!isDense()) return nearest;
    const QRect around =
        QRectF((pixel - QPointF(reach, reach)) * pixelRatio_, QSizeF(reach, reach) * 2 * pixelRatio_)
            .toAlignedRect()
            .intersected({QPoint(), grid_});
    for (int y = around.top(); y <= around.bottom(); ++y)
        for (int x = around.left(); x <= around.right(); ++x)
            if (const quint32 entry = rows_[y * grid_.width() + x])
                offer(QPointF(x + 0.5, y + 0.5) / pixelRatio_, entry - 1);
    return nearest;
}

}  // namespace likeness::ui::explore
