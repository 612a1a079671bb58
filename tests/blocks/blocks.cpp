#include "tests/blocks/blocks.h"

#include <QBuffer>

#include <random>

#include "core/album/library/boxes.h"

namespace likeness::test {
namespace {

constexpr QRgb kPersonBit = 0xff800000;

std::vector<float> blockEmbedding(QRgb person, QRgb scene) {
    std::vector<float> embedding(128, 0.115F);
    const auto spread = [&](quint64 seed, float reach) {
        std::mt19937_64 random(seed);
        std::uniform_real_distribution<float> offset(-reach, reach);
        for (float& value : embedding) value += offset(random);
    };
    spread(person, 0.07F);
    spread(quint64(scene) << 32 | person, 0.04F);
    return embedding;
}

std::vector<QRect> findBlocks(const QImage& image) {
    std::map<QRgb, QRect> blocks;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const QRgb colour = image.pixel(x, y); colour >= kPersonBit)
                blocks[colour] |= QRect(x, y, 1, 1);
    std::vector<QRect> boxes;
    boxes.reserve(blocks.size());
    for (const auto& [colour, box] : blocks) boxes.push_back(box);
    return boxes;
}

}  // namespace

QRect blockBox(int place) {
    return {10 + 35 * place, 20, 24, 24};
}

QImage blockPhoto(int scene, const std::vector<int>& people) {
    QImage image(120, 80, QImage::Format_RGB32);
    image.fill(0xff000000 | scene);
    for (int place = 0; place < std::ssize(people); ++place) {
        const QRect box = blockBox(place);
        for (int y = box.top(); y <= box.bottom(); ++y)
            for (int x = box.left(); x <= box.right(); ++x) image.setPixel(x, y, kPersonBit | people[place]);
    }
    return image;
}

std::vector<QPolygonF> blockPrints() {
    const auto between = [](double left, double right) {
        return QPolygonF({{left, 0}, {right, 0}, {right, 1}, {left, 1}});
    };
    return {between(0, 0.33), between(0.35, 1)};
}

std::vector<analysis::Analysis> analyseBlocks(const QImage& image, int page,
                                              const std::vector<QRectF>& knownBoxes,
                                              const std::vector<QPolygonF>& prints) {
    const QRgb scene = image.pixel(0, 0);
    std::mt19937_64 hashes(scene);
    std::vector<analysis::Analysis> found;
    found.reserve(prints.size());
    for (const QPolygonF& corners : prints) found.push_back({image.size(), hashes(), {}, {page, corners}});
    std::vector<bool> detected(knownBoxes.size());
    const auto add = [&](const QRect& box, float score, int known) {
        QBuffer thumbnail;
        image.copy(box).save(&thumbnail, "JPEG");
        const auto print = std::ranges::find_if(found, [&](const analysis::Analysis& each) {
            return each.part.corners.containsPoint(library::relativeBox(box, image.size()).center(),
                                                   Qt::OddEvenFill);
        });
        (print == found.end() ? found.front() : *print)
            .faces.push_back({box, score, blockEmbedding(image.pixel(box.center()), scene), thumbnail.data(),
                              0, known, 30});
    };
    for (const QRect& box : findBlocks(image)) {
        const int known = library::indexOfSameFace(knownBoxes, library::relativeBox(box, image.size()));
        if (known >= 0) detected[known] = true;
        add(box, 0.9F, known);
    }
    for (int known = 0; known < std::ssize(knownBoxes); ++known)
        if (!detected[known]) add(library::pixelBox(knownBoxes[known], image.size()), 0, known);
    return found;
}

QString blockWorker() {
    return BLOCK_WORKER;
}

}  // namespace likeness::test
