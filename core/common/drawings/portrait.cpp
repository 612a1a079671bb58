#include "core/common/drawings/portrait.h"

#include <QPainter>

#include <array>

#include "core/common/drawings/dice.h"
#include "core/common/drawings/figure.h"

namespace likeness::drawings {

QImage portrait(quint64 seed, int person, double age, int side, std::optional<int> coloursOf) {
    QImage image(side, side, QImage::Format_RGB32);
    if (image.isNull()) return image;
    Traits traits = traitsOf(seed, person);
    if (coloursOf) traits.favourite = traitsOf(seed, *coloursOf).favourite;
    image.fill(QColor::fromHsv((traits.favourite.hue() + 25) % 360, 50, 228));
    Dice dice(seed + static_cast<quint64>(qRound(age * 10)), Purpose::Pose, person);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side * 0.5, side * 0.47);
    painter.scale(side * 0.3, side * 0.3);
    drawFigure(painter, traits, age, Pose::random(dice));
    return image;
}

QString personName(int person) {
    constexpr std::array names{"Ada",  "Ben",  "Cleo", "Dev",  "Eva",  "Finn", "Gia",  "Hugo", "Ida",
                               "Jon",  "Kira", "Leo",  "Mia",  "Nico", "Ola",  "Paul", "Quin", "Ravi",
                               "Sara", "Tom",  "Uma",  "Vito", "Wren", "Xavi", "Yara", "Zeno"};
    const auto number = static_cast<unsigned>(person);
    const QString name = names[number % names.size()];
    return number < names.size() ? name : QString("%1 %2").arg(name).arg(number / names.size() + 1);
}

}  // namespace likeness::drawings
