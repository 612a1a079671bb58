#include "core/faces/stages/search.h"

#include <opencv2/imgproc.hpp>

#include <QTest>

#include <algorithm>
#include <random>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/pixels.h"
#include "tests/support/suite.h"

namespace likeness::faces {
namespace {

/// Sees a green square with a red upper half as a face, within limits of size and angle like YuNet's.
class MarkerDetector : public Detector {
public:
    Detections detect(const cv::Mat& image) override {
        pixelsSeen += double(image.total());
        cv::Mat green, labels, stats, centres;
        cv::extractChannel(image, green, 1);
        const int count = cv::connectedComponentsWithStats(green > 127, labels, stats, centres);
        Detections detections;
        for (int i = 1; i < count; ++i) {
            const int* row = stats.ptr<int>(i);
            const cv::Rect box(row[0], row[1], row[2], row[3]);
            if (box.height < 9) continue;
            const auto redAt = [&](int quarter) {
                return image.at<cv::Vec4b>(box.y + box.height / 4, box.x + box.width * quarter / 4)[2] > 127;
            };
            const bool wellSized = box.height >= 20 && box.height <= 300;
            const float score = !wellSized ? 0.5f : redAt(1) && redAt(3) ? 0.95f : 0.8f;
            detections.push_back({box, score});
        }
        return bestOfEach(detections);
    }

    double pixelsSeen = 0;
};

class FaceSearchTest : public QObject {
    Q_OBJECT

    static constexpr double kOverview = 640 * 480;

    void draw(cv::Size size, const std::vector<cv::Rect>& faces) {
        image_ = cv::Mat::zeros(size, CV_8UC4);
        for (const cv::Rect& face : faces) {
            image_(face) = cv::Scalar(0, 255, 0);
            image_(cv::Rect(face.x, face.y, face.width, face.height / 2)) = cv::Scalar(0, 255, 255);
        }
    }

    /// The photo starts at half its size, as a decoded JPEG would.
    Detections search() {
        detector_.pixelsSeen = 0;
        decodedInFull_ = false;
        const cv::Mat half = shrunk(image_, times(image_.size(), 0.5));
        const auto rendition = [&](int leastSide) {
            decodedInFull_ = decodedInFull_ || leastSide > std::max(half.cols, half.rows);
            return decodedInFull_ ? image_ : half;
        };
        return findFaces(detector_, {image_.size(), rendition});
    }

    static bool areExactly(const Detections& found, const std::vector<cv::Rect>& faces) {
        return found.size() == faces.size() && std::ranges::all_of(faces, [&](const cv::Rect& face) {
                   return std::ranges::any_of(
                       found, [&](const Detection& d) { return overlap(d.box, face) > 0.75f; });
               });
    }

    static std::vector<cv::Rect> scatter(cv::Size size, int side) {
        constexpr int kCell = 150;
        std::mt19937 random(side);
        std::vector<cv::Rect> faces;
        for (int y = 0; y + kCell <= size.height; y += kCell)
            for (int x = 0; x + kCell <= size.width; x += kCell)
                faces.emplace_back(x + int(random() % 50), y + int(random() % 50), side, side);
        return faces;
    }

    cv::Mat image_;
    MarkerDetector detector_;
    bool decodedInFull_ = false;

private Q_SLOTS:
    void anOrdinaryPhotoCostsOnePass() {
        const std::vector<cv::Rect> faces{{300, 400, 250, 300}, {2000, 900, 600, 700}};
        draw({3200, 2400}, faces);
        QVERIFY(areExactly(search(), faces));
        QCOMPARE(detector_.pixelsSeen, kOverview);
        QVERIFY(!decodedInFull_);
    }

    void aPhotoWithoutFacesCostsLittle() {
        draw({3200, 2400}, {});
        QVERIFY(search().empty());
        QVERIFY(detector_.pixelsSeen < 2.5 * kOverview);
        QVERIFY(!decodedInFull_);
    }

    void aSpeckBehindTheSubjectIsCheckedAlone() {
        const std::vector<cv::Rect> faces{{300, 400, 250, 300}, {2800, 200, 65, 65}};
        draw({3200, 2400}, faces);
        QVERIFY(areExactly(search(), faces));
        QVERIFY(detector_.pixelsSeen < 1.1 * kOverview);
    }

    void standsUpAPhotoOnAnySide() {
        const std::vector<cv::Rect> upright{{100, 200, 150, 180}, {900, 300, 120, 140}};
        for (int turns = 1; turns < 4; ++turns) {
            draw({1600, 1000}, upright);
            std::vector<cv::Rect> faces = upright;
            for (cv::Rect& face : faces) face = turned(face, image_.size(), 4 - turns);
            image_ = turned(image_, 4 - turns);
            const Detections found = search();
            QVERIFY(areExactly(found, faces));
            for (const Detection& face : found) QCOMPARE(face.quarterTurns, turns);
        }
    }

    void findsAHugeFaceBesideAnOrdinaryOne() {
        const std::vector<cv::Rect> faces{{0, 50, 1000, 1100}, {1300, 200, 120, 140}};
        draw({1600, 1200}, faces);
        QVERIFY(areExactly(search(), faces));
    }

    void findsEachFaceOfACrowdOnce() {
        for (const int side : {26, 40, 70}) {
            const std::vector<cv::Rect> faces = scatter({3200, 2400}, side);
            draw({3200, 2400}, faces);
            QVERIFY2(areExactly(search(), faces), qPrintable(QString::number(side)));
        }
    }

    void findsFacesAlongAPanorama() {
        const std::vector<cv::Rect> faces{{100, 200, 120, 140}, {11'700, 300, 120, 140}};
        draw({12'000, 600}, faces);
        QVERIFY(areExactly(search(), faces));
    }

    void copesWithSlivers() {
        for (const cv::Size size : {cv::Size(1, 1), cv::Size(1, 5000), cv::Size(400'000, 1)}) {
            draw(size, {});
            QVERIFY(search().empty());
        }
    }
};

LIKENESS_TEST(FaceSearchTest)

}  // namespace
}  // namespace likeness::faces

#include "search_test.moc"
