#include "tests/core/faces/analysis/pages.h"

#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <cmath>

namespace likeness::test {
namespace {

class PageMaker {
public:
    PageMaker(quint32 seed, int height)
        : random_(seed), millimetre_(height / 297.0), size_(qRound(210 * millimetre_), height) {}

    Page make(const std::vector<QImage>& pictures) {
        constexpr std::array<QRgb, 8> kPapers{0xFFFFFF, 0xF6F6F3, 0xE9EBEE, 0xE8DCC0,
                                              0x999999, 0x4A3728, 0x222222, 0x0A0A0A};
        constexpr std::array<QSize, 6> kGrids{{{1, 2}, {1, 3}, {2, 2}, {2, 2}, {2, 3}, {2, 2}}};
        const QColor paper(kPapers[random_.bounded(int(kPapers.size()))]);
        const bool photographed = chance(0.2);
        Page page{
            QImage(size_, QImage::Format_RGB32), {}, paper.name() + (photographed ? " on a table" : "")};
        page.image.fill(photographed ? QColor(140, 95, 55) : paper);
        QPainter painter(&page.image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (photographed) layOnTable(painter);
        painter.fillRect(QRect({}, size_), paper);
        if (!photographed && chance(0.3))  // the edge of the glass
            painter.fillRect(QRectF(0, 0, between(0.5, 2) * millimetre_, size_.height()), Qt::darkGray);

        const QSize grid = kGrids[random_.bounded(int(kGrids.size()))];
        const int cells = grid.width() * grid.height();
        const int count = cells == 4 && chance(0.4) ? 1 + 2 * random_.bounded(2) : cells;
        const double margin = between(2, 12) * millimetre_;
        const QSizeF cell((size_.width() - 2 * margin) / grid.width(),
                          (size_.height() - 2 * margin) / grid.height());
        gap_ = between(2, 20) * millimetre_;
        shadow_ = chance(0.6) ? between(0.3, 1.2) * millimetre_ : 0;
        mostSkew_ = chance(0.3) ? 1 : chance(0.8) ? 6 : 25;
        for (int i = 0; i < count; ++i) {
            const int column = i % grid.width(), row = i / grid.width();
            const QPointF corner(margin + column * cell.width(), margin + row * cell.height());
            page.prints.push_back(
                layPrint(painter, pictures[random_.bounded(int(pictures.size()))], {corner, cell}));
        }
        painter.end();
        addLightAndGrain(page.image, photographed ? 0.25 : 0.03);
        return page;
    }

private:
    bool chance(double share) { return random_.generateDouble() < share; }
    double between(double least, double most) { return least + random_.bounded(most - least); }

    void layOnTable(QPainter& painter) {
        for (double y = 0; y < size_.height(); y += 2 * millimetre_)
            painter.fillRect(QRectF(0, y, size_.width(), between(0, 1.5) * millimetre_),
                             QColor(0, 0, 0, random_.bounded(60)));
        const QPolygonF frame = QPolygonF(QRectF({}, size_)).first(4);
        QPolygonF seen;
        for (const QPointF& corner : frame)
            seen << corner + (QRectF({}, size_).center() - corner) * between(0.03, 0.16);
        QTransform camera;
        QTransform::quadToQuad(frame, seen, camera);
        painter.setTransform(camera);
    }

    QPolygonF layPrint(QPainter& painter, const QImage& picture, const QRectF& cell) {
        const double degrees = 90 * (chance(0.5) ? 0 : random_.bounded(4)) + between(-mostSkew_, mostSkew_);
        const double border = chance(0.4) ? between(0.02, 0.05) * picture.width() : 0;
        const QRectF image(-QRectF(picture.rect()).center(), picture.size());
        const QRectF sheet = image.adjusted(-border, -border, border, border);
        const QSizeF needed = QTransform().rotate(degrees).mapRect(sheet).size();
        const double scale =
            std::min((cell.width() - gap_) / needed.width(), (cell.height() - gap_) / needed.height());
        const auto moveTo = [&](const QPointF& centre) {
            painter.save();
            painter.translate(centre);
            painter.rotate(degrees);
            painter.scale(scale, scale);
        };
        for (int step = 1; shadow_ > 0 && step <= 3; ++step) {
            moveTo(cell.center() + QPointF(0.5, 1) * shadow_ * step / 3);
            painter.fillRect(sheet, QColor(0, 0, 0, 30));
            painter.restore();
        }
        moveTo(cell.center());
        if (border > 0) painter.fillRect(sheet, chance(0.5) ? QColor(250, 250, 248) : QColor(238, 230, 210));
        painter.drawImage(image, picture);
        const QTransform toUnit =
            painter.transform() * QTransform::fromScale(1.0 / size_.width(), 1.0 / size_.height());
        painter.restore();
        return toUnit.map(QPolygonF(image)).first(4);
    }

    void addLightAndGrain(QImage& image, double mostDimming) {
        const QPointF lamp(between(0, size_.width()), between(0, size_.height()));
        const double dimming = between(0, mostDimming) / std::pow(size_.height(), 2);
        const int grain = random_.bounded(8);
        for (int y = 0; y < image.height(); ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                const QPointF away = QPointF(x, y) - lamp;
                const double light = 1 - dimming * QPointF::dotProduct(away, away);
                const int noise = random_.bounded(-grain, grain + 1);
                const auto lit = [&](int level) { return std::clamp(qRound(level * light) + noise, 0, 255); };
                pixels[x] = qRgb(lit(qRed(pixels[x])), lit(qGreen(pixels[x])), lit(qBlue(pixels[x])));
            }
        }
    }

    QRandomGenerator random_;
    double millimetre_;
    QSize size_;
    double gap_ = 0, shadow_ = 0, mostSkew_ = 0;
};

}  // namespace

Page layPage(const std::vector<QImage>& pictures, quint32 seed, int height) {
    return PageMaker(seed, height).make(pictures);
}

bool isSamePrint(const QPolygonF& found, const QPolygonF& truth, QSize pageSize) {
    const QTransform toPixels = QTransform::fromScale(pageSize.width(), pageSize.height());
    const QPolygonF a = toPixels.map(found), b = toPixels.map(truth);
    const double tolerance = 0.1 * std::max(QLineF(b[0], b[1]).length(), QLineF(b[1], b[2]).length());
    return std::ranges::equal(
        a, b, [&](const QPointF& p, const QPointF& q) { return QLineF(p, q).length() <= tolerance; });
}

}  // namespace likeness::test
