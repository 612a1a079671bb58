#include "core/common/drawings/album.h"

#include <QSet>
#include <QTest>

#include <cmath>
#include <numeric>

#include "core/common/drawings/portrait.h"
#include "tests/support/suite.h"

namespace likeness::drawings {
namespace {

double cosine(const std::vector<float>& a, const std::vector<float>& b) {
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

}  // namespace

class DemoTest : public QObject {
    Q_OBJECT

    std::vector<DrawnPhoto> photos_ = album(1);

    template <class Chosen>
    double meanCosine(Chosen chosen) const {
        std::vector<DrawnFace> faces;
        for (const DrawnPhoto& photo : photos_)
            faces.insert(faces.end(), photo.faces.begin(), photo.faces.end());
        double sum = 0;
        int count = 0;
        for (const DrawnFace& a : faces)
            for (const DrawnFace& b : faces)
                if (&a != &b && chosen(a, b)) {
                    sum += cosine(a.embedding, b.embedding);
                    ++count;
                }
        return sum / count;
    }

private Q_SLOTS:
    void theSeedDecidesEverything() {
        const std::vector<DrawnPhoto> again = album(1);
        QCOMPARE(again.size(), photos_.size());
        for (std::size_t i = 0; i < again.size(); ++i) {
            QCOMPARE(again[i].image, photos_[i].image);
            QCOMPARE(again[i].faces[0].embedding, photos_[i].faces[0].embedding);
        }
        QVERIFY(portrait(1, 0, 30, 32) != portrait(2, 0, 30, 32));
    }

    void everyQuestionHasOneRightAnswer() {
        QSet<QPair<int, int>> sightings;
        QSet<QString> names;
        std::size_t dated = 0;
        for (const DrawnPhoto& photo : photos_) {
            names.insert(photo.fileName);
            dated += photo.taken.isValid();
            if (photo.taken.isValid()) QCOMPARE(photo.taken.date().year(), photo.year);
            for (const DrawnFace& face : photo.faces) {
                QVERIFY(photo.image.rect().contains(face.box));
                QVERIFY(face.age >= 0 && face.apparentAge >= 0);
                QVERIFY(std::abs(face.apparentAge - face.age) <= 1 + face.age / 4);
                if (face.person < kFamilySize && photo.fileName.contains(' '))
                    QVERIFY(photo.fileName.contains(nameInAlbum(face.person)));
                QVERIFY(!sightings.contains({face.person, photo.year}));
                sightings.insert({face.person, photo.year});
            }
        }
        QCOMPARE(names.size(), std::ssize(photos_));
        QVERIFY(dated > 0 && dated < photos_.size() / 3);
    }

    void embeddingsBehaveLikeANetworks() {
        using Face = const DrawnFace&;
        const auto gap = [](Face a, Face b) { return std::abs(a.age - b.age); };
        const double close =
            meanCosine([&](Face a, Face b) { return a.person == b.person && gap(a, b) < 10; });
        const double apart =
            meanCosine([&](Face a, Face b) { return a.person == b.person && gap(a, b) > 40; });
        const double others = meanCosine([](Face a, Face b) { return a.person != b.person; });
        const double babies = meanCosine([](Face a, Face b) { return a.age < 2 && b.age < 2; });
        const double sisters =
            meanCosine([](Face a, Face b) { return a.person == kElderSister && b.person == kYoungerSister; });
        QVERIFY(close > 0.95 && close < 0.985);
        QVERIFY(apart > 0.91 && apart < close - 0.015);
        QVERIFY(others > 0.8 && others < 0.9);
        QVERIFY(babies > others + 0.03);
        QVERIFY(sisters > others + 0.03);
    }

    void everyPersonAndAgeHasItsOwnPortrait() {
        QSet<QByteArray> pictures;
        QSet<QString> names;
        for (int person = 0; person < 100; ++person) {
            names.insert(personName(person));
            for (const double age : {1, 40, 80}) {
                const QImage image = portrait(3, person, age, 24);
                pictures.insert({reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()});
            }
        }
        QCOMPARE(names.size(), 100);
        QCOMPARE(pictures.size(), 300);
    }
};

LIKENESS_TEST(DemoTest)

}  // namespace likeness::drawings

#include "album_test.moc"
