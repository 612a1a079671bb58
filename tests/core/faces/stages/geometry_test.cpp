#include <opencv2/imgproc.hpp>

#include <QTest>

#include <bit>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/describer.h"
#include "tests/support/suite.h"

namespace likeness::faces {
namespace {

cv::Mat clouds(int seed, cv::Size size) {
    cv::Mat coarse(12, 16, CV_8UC4), image;
    cv::RNG(seed).fill(coarse, cv::RNG::UNIFORM, 0, 256);
    cv::resize(coarse, image, size, 0, 0, cv::INTER_CUBIC);
    return image;
}

cv::Rect markedArea(const cv::Mat& image) {
    cv::Mat blue;
    cv::extractChannel(image, blue, 0);
    std::vector<cv::Point> points;
    cv::findNonZero(blue > 127, points);
    return {points.front(), points.back() + cv::Point(1, 1)};
}

class FaceGeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCutoutsBoxFollowsItsPixels() {
        cv::RNG random(1);
        for (int trial = 0; trial < 40; ++trial) {
            cv::Mat image = cv::Mat::zeros(701, 903, CV_8UC4);
            const cv::Size size(random.uniform(5, 700), random.uniform(5, 700));
            const cv::Rect box({random.uniform(0, 904 - size.width), random.uniform(0, 702 - size.height)},
                               size);
            image(box) = cv::Scalar::all(255);
            const Cutout cutout = cutOut(image, box, trial % 4);
            const cv::Rect2f marked = markedArea(cutout.image);
            QVERIFY(cv::norm(marked.tl() - cutout.box.tl()) < 1.5 &&
                    cv::norm(marked.br() - cutout.box.br()) < 1.5);
        }
    }

    void aKnownBoxTakesItsNearestDetection() {
        const Detections found{{{100, 100, 50, 60}, 0.9f}, {{160, 100, 50, 60}, 0.9f}};
        const cv::Rect2f wholeHead(135, 70, 100, 120), tight(102, 102, 48, 58), wholePhoto(0, 0, 900, 900);
        QCOMPARE(match({wholeHead, tight}, found), (std::vector{1, 0}));
        QCOMPARE(match({{95, 95, 60, 70}, tight}, found), (std::vector{-1, 0}));
        QCOMPARE(match({wholePhoto, {500, 500, 50, 50}}, found), (std::vector{-1, -1}));
    }

    void onlyTheBestBoxOfAFaceStays() {
        const Detections best = bestOfEach({{{10, 10, 20, 20}, 0.7f},
                                            {{5, 5, 100, 100}, 0.8f},
                                            {{90, 0, 100, 100}, 0.75f},
                                            {{0, 0, 100, 100}, 0.9f}});
        QCOMPARE(best.size(), 2U);
        QCOMPARE(best[0].score, 0.9f);
        QCOMPARE(best[1].score, 0.75f);
    }

    void theHashSurvivesResizingAndTellsPhotosApart() {
        const std::uint64_t hash = differenceHash(clouds(1, {2000, 1500}));
        QVERIFY(std::popcount(hash ^ differenceHash(clouds(1, {200, 150}))) <= 2);
        QVERIFY(std::popcount(hash ^ differenceHash(clouds(2, {2000, 1500}))) >= 16);
    }

    void aLittleBeliefInOldAgeLeavesABabyYoung() {
        std::vector<float> logits(81, -1000);
        logits[40] = 500;
        QVERIFY(std::abs(ageFromLogits(logits) - 40) < 1e-3);
        logits[0] = 500 + std::log(9.0f);
        QVERIFY(ageFromLogits(logits) < 1);
    }

    void hogIgnoresSizeAndMirroring() {
        const auto whole = [](const cv::Mat& image) { return Cutout{image, cv::Rect({}, image.size())}; };
        cv::Mat mirror;
        cv::flip(clouds(1, {128, 128}), mirror, 1);
        const auto vectors = makeHogDescriber()->describe(
            std::vector{whole(clouds(1, {128, 128})), whole(mirror), whole(clouds(1, {200, 200})),
                        whole(clouds(2, {128, 128})), whole(cv::Mat::zeros(1, 1, CV_8UC4))});
        for (const auto& [vector, age] : vectors) {
            QVERIFY(!age);
            QCOMPARE(vector.size(), 288U);
            QVERIFY(std::abs(cv::norm(vector) - 1) < 1e-5);
        }
        QVERIFY(cv::norm(vectors[0].embedding, vectors[1].embedding) < 1e-5);
        QVERIFY(4 * cv::norm(vectors[0].embedding, vectors[2].embedding) <
                cv::norm(vectors[0].embedding, vectors[3].embedding));
    }
};

LIKENESS_TEST(FaceGeometryTest)

}  // namespace
}  // namespace likeness::faces

#include "geometry_test.moc"
