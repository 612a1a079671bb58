#include <QTest>

#include "tests/core/faces/stages/opencv_yunet.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::faces {

class YunetTest : public QObject {
    Q_OBJECT

    static std::string model() {
        return test::readFile(test::modelsFolder() + "/face_detection_yunet_2023mar.onnx").toStdString();
    }

private Q_SLOTS:
    void everyKernelGivesTheValuesOfOpencv() {
        if (test::modelsFolder().isEmpty()) QSKIP("LIKENESS_TEST_MODELS is not set.");
        test::OpencvYunet reference(model());
        cv::Mat coarse(30, 40, CV_8UC4), whole;
        cv::RNG(1).fill(coarse, cv::RNG::UNIFORM, 0, 256);
        cv::resize(coarse, whole, {200, 150}, 0, 0, cv::INTER_CUBIC);
        for (const cv::Rect& area : {cv::Rect(0, 0, 1, 1), cv::Rect(3, 5, 96, 64), cv::Rect(7, 1, 161, 95)}) {
            const cv::Mat image = whole(area);
            const std::vector<resnet::Yunet::Proposal> expected = reference(image);
            for (const resnet::Kernels& kernels : resnet::availableKernels()) {
                const auto found =
                    resnet::Yunet(model(), kernels)({image.data, image.cols, image.rows, image.step[0]}, 0);
                QCOMPARE(found.size(), expected.size());
                for (std::size_t i = 0; i < found.size(); ++i) {
                    const auto &a = found[i], &b = expected[i];
                    QVERIFY(std::abs(a.score - b.score) < 1e-4);
                    QVERIFY(std::hypot(a.centreX - b.centreX, a.centreY - b.centreY) < 0.01);
                    QVERIFY(std::hypot(a.width / b.width - 1, a.height / b.height - 1) < 1e-3);
                }
            }
        }
    }

    void anotherFileIsRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resnet::Yunet(""));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resnet::Yunet("This is no network."));
        if (test::modelsFolder().isEmpty()) QSKIP("LIKENESS_TEST_MODELS is not set.");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resnet::Yunet(model().substr(0, 100'000)));
    }
};
LIKENESS_TEST(YunetTest)

}  // namespace likeness::faces

#include "yunet_test.moc"
