#include "core/common/drawings/album.h"

#include <QPainter>
#include <QTimeZone>

#include <algorithm>
#include <array>

#include "core/common/drawings/dice.h"
#include "core/common/drawings/embedding.h"
#include "core/common/drawings/figure.h"
#include "core/common/drawings/portrait.h"
#include "core/common/drawings/scenery.h"

namespace likeness::drawings {
namespace {

constexpr int kLastYear = 2024;
constexpr int kFirstDigitalYear = 2012;
constexpr double kAgeError = 0.25;  // at most, as a share of the age
constexpr std::array kBirthYears{1938, 1936, 1960, 1963, 1957, 1987, 1992, 1950, 1975};
constexpr auto kGrandmothersNickname = "Nana";

struct Occasion {
    int year;
    std::vector<int> people;
};

std::vector<Traits> castOf(quint64 seed) {
    // Grandmother, grandfather, two daughters, a son-in-law, two grandchildren and two passers-by.
    std::vector<Traits> cast;
    for (const int number : {0, 1, 2, 2, 3, 4, 5, 7, 6}) cast.push_back(traitsOf(seed, number));
    Traits& elder = cast[kElderSister];
    Traits& younger = cast[kYoungerSister];
    elder.mark = Mark::Freckles;
    elder.eyes = QColor(0x3f9460);
    younger.takesAfter = kElderSister;
    younger.mark = Mark::MoleOnCheek;
    younger.eyes = QColor(0x5e3a1e);
    younger.roundGlasses = !elder.roundGlasses;
    // Hues far enough apart that clothes tell any two of the family apart.
    const int firstHue = cast[0].favourite.hue();
    for (int person = 0; person < kFamilySize; ++person)
        cast[person].favourite =
            QColor::fromHsv((firstHue + person * 3 * 360 / kFamilySize) % 360, 150, 185).toRgb();
    return cast;
}

std::vector<Occasion> occasionsOf(quint64 seed) {
    std::vector<Occasion> occasions{{1958, {0, 1}},    {1967, {0, 2, 3, 1}}, {1976, {2, 3}},
                                    {1984, {4, 2, 7}}, {1996, {2, 5, 6, 4}}, {2004, {1, 6, 5, 0}},
                                    {2013, {3, 2, 8}}, {2023, {5, 0, 6}}};
    Dice dice(seed, Purpose::Plan);
    for (int person = 0; person < kFamilySize; ++person)
        for (const int age : {1, 6, 14, 27, 43, 62, 80}) {
            const int year = kBirthYears[person] + age + (age > 15 ? dice.below(3) - 1 : 0);
            // Far enough from the others that the difference in age shows.
            const bool crowded = std::ranges::any_of(occasions, [&](const Occasion& other) {
                return std::ranges::count(other.people, person) > 0 &&
                       std::abs(other.year - year) < (age > 15 ? 5 : 2);
            });
            if (!crowded && year <= kLastYear) occasions.push_back({year, {person}});
        }
    for (int i = static_cast<int>(occasions.size()) - 1; i > 0; --i)
        std::swap(occasions[i], occasions[dice.below(i + 1)]);
    return occasions;
}

DrawnPhoto photograph(quint64 seed, const std::vector<Traits>& cast, const Occasion& occasion, int number) {
    Dice dice(seed, Purpose::Photo, number);
    const int posing = static_cast<int>(
        std::ranges::count_if(occasion.people, [](int person) { return person < kFamilySize; }));
    const QSize size = posing > 1 ? QSize(1200, 800) : dice.chance(0.5) ? QSize(720, 900) : QSize(960, 760);
    DrawnPhoto photo;
    photo.year = occasion.year;
    photo.image = QImage(size, QImage::Format_RGB32);
    const bool digital = occasion.year >= kFirstDigitalYear;
    QStringList names;
    for (const int person : occasion.people)
        if (person < kFamilySize) names << nameInAlbum(person);
    const QString last = names.takeLast();
    const QString listed = names.isEmpty() ? last : names.join(", ") + " and " + last;
    photo.fileName = QString(digital ? "IMG_%1%2.jpg" : "scan_%1%2.jpg")
                         .arg(number + 1, 4, 10, QChar('0'))
                         .arg(number % 4 == 0 ? ' ' + listed : QString());
    if (number % 8 == 2) photo.caption = QString("%1, summer %2").arg(listed).arg(occasion.year);
    if (number % 8 == 6)
        photo.caption = QString(listed).replace(nameInAlbum(0), kGrandmothersNickname) + " on holiday";
    if (digital) {
        const QDate day = QDate(occasion.year, 1, 1).addDays(dice.below(365));
        photo.taken = QDateTime(day, QTime(9, 0).addSecs(dice.below(36000)), QTimeZone::utc());
    }

    QPainter painter(&photo.image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawScenery(painter, size, dice);
    const auto ageOf = [&](int person) { return occasion.year - kBirthYears[person]; };
    const auto depth = [&](int person) { return person < kFamilySize ? std::min(ageOf(person), 20) : 99; };
    std::vector<int> backToFront = occasion.people;
    std::ranges::sort(backToFront, std::greater(),
                      [&](int person) { return std::pair(depth(person), person); });
    for (const int person : backToFront) {
        const double age = ageOf(person);
        const double grown = maturity(age);
        const auto place = std::ranges::find(occasion.people, person) - occasion.people.begin();
        double radius = (posing == 1 ? 165 : posing == 2 ? 120 : 98) * (0.88 + 0.12 * grown);
        QPointF centre(size.width() * (0.1 + 0.8 * (place + dice.between(0.45, 0.55)) / posing),
                       size.height() * (posing == 1 ? 0.52 - 0.1 * grown : 0.68 - 0.3 * grown));
        if (person >= kFamilySize) {
            radius = 36;
            centre = {size.width() * 0.935, size.height() * 0.6};
        }
        painter.save();
        painter.translate(centre);
        painter.scale(radius, radius);
        drawFigure(painter, cast[person], age, Pose::random(dice));
        painter.restore();
        const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2.1 * radius));
        const int shot = number * 16 + person;
        const double error = Dice(seed, Purpose::Looks, shot).between(-kAgeError, kAgeError);
        photo.faces.push_back(
            {box.toRect(), person, age, embed(seed, cast[person], person, age, shot), age * (1 + error)});
    }
    finishPrint(painter, size, occasion.year);
    painter.end();
    return photo;
}

}  // namespace

QString nameInAlbum(int person) {
    constexpr std::array<int, kFamilySize> kNameNumbers{0, 1, 2, 4, 3, 6, 5};  // even ones are women's
    return personName(kNameNumbers.at(person));
}

QByteArray familyTree() {
    QString tree = "0 HEAD\n1 GEDC\n2 VERS 5.5.1\n2 FORM LINEAGE-LINKED\n1 CHAR UTF-8\n";
    int count = 0;
    const auto add = [&](const QString& given, const QString& surname, char sex, int born,
                         const QString& more = {}) {
        tree += QString("0 @I%1@ INDI\n1 NAME %2 /%3/\n").arg(count++).arg(given, surname) + more +
                QString("1 SEX %1\n1 BIRT\n2 DATE %2\n").arg(sex).arg(born);
    };
    constexpr std::array kSurnames{"Lind", "Roe", "Roe", "Roe", "Marsh", "Marsh", "Marsh"};
    for (int person = 0; person < kFamilySize; ++person)
        add(nameInAlbum(person), kSurnames[person], "FMFFMFM"[person], kBirthYears[person],
            person == 0 ? QString("2 NICK %1\n2 _MARNM Roe\n").arg(kGrandmothersNickname) : QString());
    add("Hugo", "Lind", 'M', 1908, "1 DEAT\n2 DATE 1979\n");
    add("Ida", "Novak", 'F', 1911, "1 DEAT\n2 DATE 1990\n");
    add("Jon", "Roe", 'M', 1902, "1 DEAT\n2 DATE 1961\n");
    add(nameInAlbum(kYoungerSister), "Roe", 'F', 1907,
        "1 DEAT\n2 DATE 1955\n");  // her granddaughter's namesake
    const std::vector<std::vector<int>> families{{1, 0, 2, 3}, {4, 2, 5, 6}, {7, 8, 0}, {9, 10, 1}};
    for (const std::vector<int>& family : families) {
        tree += QString("0 @F%1@ FAM\n1 MARR Y\n").arg(family[0]);
        for (std::size_t place = 0; place < family.size(); ++place)
            tree += QString("1 %1 @I%2@\n")
                        .arg(place == 0   ? "HUSB"
                             : place == 1 ? "WIFE"
                                          : "CHIL")
                        .arg(family[place]);
    }
    return (tree + "0 TRLR\n").toUtf8();
}

std::vector<DrawnPhoto> album(quint64 seed) {
    const std::vector<Traits> cast = castOf(seed);
    std::vector<DrawnPhoto> photos;
    for (const Occasion& occasion : occasionsOf(seed))
        photos.push_back(photograph(seed, cast, occasion, static_cast<int>(photos.size())));
    return photos;
}

}  // namespace likeness::drawings
