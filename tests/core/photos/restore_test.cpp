#include "core/photos/restore.h"

#include <QRandomGenerator>
#include <QTest>

#include "tests/support/suite.h"

namespace likeness::photos {

class RestoreTest : public QObject {
    Q_OBJECT

    /// Every grey from black to white, each with a little colour of its own.
    static QImage soundPicture(quint32 seed) {
        QRandomGenerator random(seed);
        QImage image(90, 60, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int grey = random.bounded(256);
                const auto tinted = [&] { return std::clamp(grey + random.bounded(-25, 26), 0, 255); };
                image.setPixel(x, y, qRgb(tinted(), tinted(), tinted()));
            }
        }
        return image;
    }

    static QImage faded(QImage image, QRgb black, QRgb white) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const auto fade = [&](int (*channel)(QRgb)) {
                    return channel(black) +
                           channel(image.pixel(x, y)) * (channel(white) - channel(black)) / 255;
                };
                image.setPixel(x, y, qRgb(fade(qRed), fade(qGreen), fade(qBlue)));
            }
        }
        return image;
    }

    static double meanDifference(const QImage& one, const QImage& other) {
        double sum = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x)
                for (const int shift : {0, 8, 16})
                    sum += std::abs(qBlue(one.pixel(x, y) >> shift) - qBlue(other.pixel(x, y) >> shift));
        return sum / (3.0 * one.width() * one.height());
    }

private Q_SLOTS:
    void aFadedPictureComesMuchNearerToWhatItWas() {
        QRandomGenerator random(1);
        for (quint32 seed = 0; seed < 20; ++seed) {
            const auto colour = [&](int least) {
                return qRgb(least + random.bounded(50), least + random.bounded(50),
                            least + random.bounded(50));
            };
            const QImage sound = soundPicture(seed);
            const QImage worn = faded(sound, colour(30), colour(185));
            QVERIFY(meanDifference(restored(worn), sound) < meanDifference(worn, sound) / 2);
        }
    }

    void aSoundPictureStaysAsItIs() {
        QVERIFY(meanDifference(restored(soundPicture(1)), soundPicture(1)) < 1);
    }

    void aPlainOrTinyPictureIsNoTrouble() {
        QVERIFY(restored({}).isNull());
        for (const Qt::GlobalColor colour : {Qt::black, Qt::white, Qt::red}) {
            QImage plain(1, 1, QImage::Format_RGB32);
            plain.fill(colour);
            QCOMPARE(restored(plain), plain);
        }
    }
};

LIKENESS_TEST(RestoreTest)

}  // namespace likeness::photos

#include "restore_test.moc"
