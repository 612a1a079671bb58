#include "ui/explore/canvas/road_layer.h"

#include <QPaintEngine>

#include <set>

#include "ui/common/theme.h"
#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

/// In pixels. Shorter pieces of a road are joined to the next.
constexpr double kShortestRoadPiece = 1.5;

QPointF pixelOfPosition(const Scene& scene, const View& view, const roads::Position& position) {
    return view.toScreen(scene.data->projection.place(position));
}

/// Calls `visit(link, line)` for the pieces of road that are in view.
template <class Visit>
void forEachRoadPiece(const Scene& scene, const View& view, const std::stop_token& stop, Visit visit) {
    const roads::Network& network = *scene.roads;
    const QRectF area = view.rect().adjusted(-2, -2, 2, 2);
    const auto gapTo = [&](const roads::Box& box) {
        const QPointF low = pixelOfPosition(scene, view, {box.low.longitude(), box.low.latitude()});
        const QPointF high = pixelOfPosition(scene, view, {box.high.longitude(), box.high.latitude()});
        const bool isBeside = low.x() <= high.x() && (low.x() > area.right() || high.x() < area.left());
        return isBeside || high.y() > area.bottom() || low.y() < area.top() ? 1.0 : 0.0;
    };
    network.boxes().forEachWithin(0, gapTo, [&](std::size_t at) {
        if (stop.stop_requested()) throw search::Cancelled();
        const roads::Link& link = network.links()[at];
        QPointF from = pixelOfPosition(scene, view, network.positionAt(link.first));
        for (std::uint32_t node = link.first + 1; node <= link.last; ++node) {
            const QPointF to = pixelOfPosition(scene, view, network.positionAt(node));
            if (node < link.last && (to - from).manhattanLength() < kShortestRoadPiece) continue;
            if (const std::optional<QLineF> piece = clipLine(area, std::exchange(from, to), to))
                visit(link, *piece);
        }
    });
}

QImage clearImage(const View& view, double pixelRatio) {
    QImage image(view.size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(0);
    return image;
}

/// Qt draws hairlines many times faster than wide lines, so a road is a few hairlines side by side.
void drawRoadPiece(QPainter& painter, const QLineF& piece, double width, double pixelRatio) {
    const int strands = std::max(1, qRound(width * pixelRatio));
    const QPointF step =
        (std::abs(piece.dx()) > std::abs(piece.dy()) ? QPointF(0, 1) : QPointF(1, 0)) / pixelRatio;
    for (int strand = 0; strand < strands; ++strand)
        painter.drawLine(piece.translated(step * (strand - (strands - 1) / 2.0)));
}

}  // namespace

RoadLayer::RoadLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                     const std::stop_token& stop)
    : image_(clearImage(view, pixelRatio)) {
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colours colours(palette);
    painter.setPen(strokeOf(blend(colours.paper, colours.text, 0.27), 1));
    forEachRoadPiece(scene, view, stop, [&](const roads::Link& link, const QLineF& piece) {
        drawRoadPiece(painter, piece, link.major ? 2 : 1, pixelRatio);
    });
}

RoadHeatLayer::RoadHeatLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                             const std::stop_token& stop)
    : image_(clearImage(view, pixelRatio)) {
    std::vector<float> values;
    try {
        values = roads::junctionValues(scene.travellingGroup(), stop);
    } catch (const roads::NoRoute&) {
        return;  // the search says why
    }
    struct Piece {
        QLineF line;
        float value;
        bool major;
    };
    std::vector<Piece> pieces;
    forEachRoadPiece(scene, view, stop, [&](const roads::Link& link, const QLineF& line) {
        if (const float value = (values[link.from] + values[link.to]) / 2; std::isfinite(value))
            pieces.push_back({line, value, link.major});
    });
    if (pieces.empty()) return;
    // The best are drawn last, on top. The worst tenth shares a band, so that a few far roads do not flatten
    // the rest.
    std::ranges::sort(pieces, std::greater(), &Piece::value);
    const auto [least, most] = range_.emplace(pieces.back().value, pieces[pieces.size() / 10].value);
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    int pen = -1;
    for (const Piece& piece : pieces) {
        const double share = most > least ? std::min(1.0, (piece.value - least) / (most - least)) : 0;
        if (const int band = static_cast<int>(share * (kBands - 1)); std::exchange(pen, band) != band)
            painter.setPen(strokeOf(roadHeatColour(band, palette), 1));
        drawRoadPiece(painter, piece.line, piece.major ? 2 : 1, pixelRatio);
    }
}

QColor roadHeatColour(int band, const QPalette& palette) {
    // From strong to faint against the paper, so that it reads without telling hues apart.
    using Ramp = std::array<QRgb, 4>;
    const Ramp stops = isDark(palette) ? Ramp{0xfff3b0, 0xf59a6b, 0xb95aa8, 0x54489a}
                                       : Ramp{0x2b1a8c, 0x9b35a8, 0xe8808a, 0xf0cf9a};
    const double along = 3.0 * band / (RoadHeatLayer::kBands - 1);
    const int stop = std::min(2, static_cast<int>(along));
    return blend(stops[stop], stops[stop + 1], along - stop);
}

void paintRoutes(QPainter& painter, const Scene& scene, const View& view, const Outcome& outcome,
                 const QColor& colour, const QPalette& palette) {
    constexpr std::size_t kMostWideRoutes = 30;
    constexpr double kShortestRoutePiece = 4;
    const QRectF area = view.rect().adjusted(-8, -8, 8, 8);
    const Rows& support = outcome.answers[0].support;
    // Routes to one place share their ends, which are drawn once.
    std::set<roads::Position> drawn;
    std::array<QList<QLineF>, 2> lines;
    for (const bool served : {true, false}) {
        for (std::size_t member = 0; member < outcome.routes.size(); ++member) {
            const roads::Route& route = outcome.routes[member];
            if (route.empty() || std::ranges::binary_search(support, member) != served) continue;
            QPointF from = pixelOfPosition(scene, view, route[0]);
            for (std::size_t at = 1; at < route.size(); ++at) {
                const bool ends =
                    at + 1 == route.size() || (route[at] != route[at - 1] && !drawn.insert(route[at]).second);
                const QPointF to = pixelOfPosition(scene, view, route[at]);
                if (!ends && (to - from).manhattanLength() < kShortestRoutePiece) continue;
                if (const auto piece = clipLine(area, std::exchange(from, to), to)) lines[served] << *piece;
                if (ends) break;
            }
        }
    }
    const Colours colours(palette);
    const double width = outcome.routes.size() <= kMostWideRoutes ? 3 : 2;
    for (const bool served : {false, true}) {
        painter.setPen(strokeOf(served ? colour : colours.unserved, 1));
        // A drawing keeps wide lines as they are, while on the screen hairlines keep a drag quick.
        if (painter.paintEngine()->type() == QPaintEngine::Raster) {
            for (const QLineF& line : std::as_const(lines[served]))
                drawRoadPiece(painter, line, served ? width : 2, painter.device()->devicePixelRatio());
        } else {
            painter.setPen(strokeOf(painter.pen().color(), served ? width : 2));
            painter.drawLines(lines[served]);
        }
    }
    painter.setPen(strokeOf(colours.quiet, 1, Qt::DotLine));
    for (std::size_t member = 0; member < outcome.routes.size(); ++member)
        if (!outcome.routes[member].empty())
            drawClippedLine(painter, area, view.toScreen(scene.queryPlace(member)),
                            pixelOfPosition(scene, view, outcome.routes[member][0]));
}

}  // namespace likeness::ui::explore
