#include "tests/core/faces/analysis/scenes.h"

#include <QPainter>
#include <QTemporaryDir>

#include <algorithm>
#include <stdexcept>

namespace likeness::test {

Scene lying(const Portrait& portrait, int quarterTurns) {
    const QTransform turn = QImage::trueMatrix(QTransform().rotate(-90 * quarterTurns),
                                               portrait.image.width(), portrait.image.height());
    return {portrait.image.transformed(turn), {turn.mapRect(portrait.face)}};
}

Scene filledFrame(const Portrait& portrait, int height) {
    const QImage image = portrait.image.copy(portrait.face).scaledToHeight(height, Qt::SmoothTransformation);
    return {image, {image.rect()}};
}

Scene crowd(const std::vector<Portrait>& portraits, QSize size, QSize grid, int faceHeight) {
    Scene scene{QImage(size, QImage::Format_Grayscale8), {}};
    scene.image.fill(110);
    QPainter painter(&scene.image);
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const auto& [image, face] = portraits[scene.faces.size() % portraits.size()];
            const int margin = face.height() / 3;
            const QRect head = face.adjusted(-margin, -margin, margin, margin) & image.rect();
            const double scale = double(faceHeight) / face.height();
            const QPoint corner(size.width() * (column + 1) / (grid.width() + 1),
                                size.height() * (row + 1) / (grid.height() + 1));
            painter.drawImage(corner - (face.topLeft() - head.topLeft()) * scale,
                              image.copy(head).scaled(head.size() * scale, Qt::IgnoreAspectRatio,
                                                      Qt::SmoothTransformation));
            scene.faces.emplace_back(corner, face.size() * scale);
        }
    }
    painter.end();
    return scene;
}

double overlap(const QRect& a, const QRect& b) {
    const auto area = [](const QRect& box) { return double(box.width()) * box.height(); };
    return area(a & b) / (area(a) + area(b) - area(a & b));
}

int countFound(const std::vector<QRect>& boxes, const analysis::Analysis& analysis) {
    return static_cast<int>(std::ranges::count_if(boxes, [&](const QRect& box) {
        return std::ranges::any_of(analysis.faces,
                                   [&](const auto& face) { return overlap(face.box, box) > 0.3; });
    }));
}

analysis::Analysis analyseImage(analysis::Analyser& analyser, const QImage& image,
                                const std::vector<QRectF>& knownBoxes) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scene.jpg");
    if (!image.save(path, nullptr, 90)) throw std::runtime_error("Cannot save the scene.");
    return analyser.analyse(path, knownBoxes);
}

}  // namespace likeness::test
