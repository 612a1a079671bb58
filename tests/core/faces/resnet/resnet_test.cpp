#include <QTest>

#include <random>

#include "core/faces/resnet/network.h"
#include "tests/core/faces/resnet/dlib_twin.h"
#include "tests/core/faces/resnet/test_chip.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::resnet {
namespace {

/// One output by the definition, in double precision.
double convolveAt(const Maps& input, const Filters& filters, int image, int y, int x, int output) {
    const int padding = filters.stride == 1 ? 1 : 0;
    double sum = filters.bias[output];
    const float* weight = &filters.weights[output * filters.inputs * filters.size * filters.size];
    for (int channel = 0; channel < filters.inputs; ++channel) {
        for (int tap = 0; tap < filters.size * filters.size; ++tap, ++weight) {
            const int row = y * filters.stride + tap / filters.size - padding;
            const int column = x * filters.stride + tap % filters.size - padding;
            if (std::min(row, column) >= 0 && std::max(row, column) < input.side())
                sum += double(*weight) * input.at(image, row, column)[channel];
        }
    }
    return sum;
}

std::string networkFile() {
    if (test::modelsFolder().isEmpty()) return {};
    return test::readFile(test::modelsFolder() + "/dlib_face_recognition_resnet_model_v1.dat").toStdString();
}

class ResnetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void convolutionMatchesItsDefinition_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("inputs");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("stride");
        QTest::addColumn<bool>("winograd");
        for (const int side : {1, 2, 3, 4, 5, 8, 10, 17}) {
            QTest::addRow("direct %d", side) << side << 8 << 3 << 1 << false;
            QTest::addRow("winograd %d", side) << side << 16 << 3 << 1 << true;
        }
        for (const int side : {3, 4, 8, 17})
            QTest::addRow("halving %d", side) << side << 8 << 3 << 2 << false;
        QTest::addRow("stem") << 20 << 3 << 7 << 2 << false;
    }

    void convolutionMatchesItsDefinition() {
        QFETCH(int, side);
        QFETCH(int, inputs);
        QFETCH(int, size);
        QFETCH(int, stride);
        QFETCH(bool, winograd);
        constexpr int kOutputs = 2 * kPanel;
        std::mt19937 random(side);
        const auto draw = [&] { return std::uniform_real_distribution<float>(-1, 1)(random); };
        Filters filters{inputs,
                        kOutputs,
                        size,
                        stride,
                        std::vector<float>(kOutputs * inputs * size * size),
                        std::vector<float>(kOutputs)};
        std::ranges::generate(filters.weights, draw);
        std::ranges::generate(filters.bias, draw);
        Maps input(1 + side % 3, side, inputs);
        for (int image = 0; image < input.count(); ++image)
            for (int y = 0; y < side; ++y) std::generate_n(input.at(image, y, 0), side * inputs, draw);

        const auto method = winograd ? Convolution::Method::Winograd : Convolution::Method::Direct;
        for (const Kernels& kernels : availableKernels()) {
            const Maps output = Convolution(filters, method, kernels)(input);
            const int end = output.side();
            QCOMPARE(end, stride == 1 ? side : (side - size) / 2 + 1);
            for (int image = 0; image < input.count(); ++image) {
                for (int y = -1; y <= end; ++y) {
                    for (int x = -1; x <= end; ++x) {
                        const bool border = std::min(x, y) < 0 || std::max(x, y) == end;
                        for (int c = 0; c < kOutputs; ++c) {
                            const double expected = border ? 0 : convolveAt(input, filters, image, y, x, c);
                            QVERIFY(std::abs(output.at(image, y, x)[c] - expected) < 1e-3);
                        }
                    }
                }
            }
        }
    }

    void givesDlibsValues() {
        const std::string file = networkFile();
        if (file.empty()) QSKIP("needs the face models");
        // From dlib 19.24, as bench_faces prints them.
        constexpr std::array kExpected{-0.043076, 0.057011, 0.050811, -0.082495, -0.028422, -0.019664,
                                       -0.048099, 0.016011, 0.140888, -0.080621, 0.193400,  -0.025830};
        const std::vector<Chip> chips{test::ringsChip()};
        for (const Kernels& kernels : availableKernels()) {
            const Output embedding = Network(faceArchitecture(), file, kernels)(chips).front();
            for (std::size_t i = 0; i < kExpected.size(); ++i)
                QVERIFY(std::abs(embedding[i] - kExpected[i]) < 1e-5);
        }
    }

    void readsBothFormsThatDlibSaves() {
        const auto& [architecture, withBatchNorm, withAffine, expected] = test::dlibTwin();
        QVERIFY(withBatchNorm.find("bn_con") != std::string::npos &&
                withAffine.find("affine") != std::string::npos);
        const std::vector<Chip> chips{test::ringsChip(architecture.chipSide)};
        for (const std::string& file : {withBatchNorm, withAffine}) {
            for (const Kernels& kernels : availableKernels()) {
                const Output output = Network(architecture, file, kernels)(chips).front();
                QCOMPARE(output.size(), expected.size());
                for (std::size_t i = 0; i < output.size(); ++i)
                    QVERIFY(std::abs(output[i] - expected[i]) < 1e-4);
            }
        }
    }

    void aChipDoesNotDependOnItsBatch() {
        const test::DlibTwin& twin = test::dlibTwin();
        const Network network(twin.architecture, twin.withAffine);
        std::vector chips(9, test::ringsChip(twin.architecture.chipSide));
        std::ranges::fill(chips[0], 0);
        std::ranges::fill(chips[5], 255);
        const std::vector<Output> together = network(chips);
        QCOMPARE(together.size(), chips.size());
        QVERIFY(together[0] != together[1]);
        QVERIFY(together[1] == together[7] && together[1] == together[8]);
        QVERIFY(together[5] == network(std::span(chips).subspan(5, 1)).front());
        QVERIFY(network({}).empty());
    }

    void refusesOtherFiles() {
        const test::DlibTwin& twin = test::dlibTwin();
        const std::string& file = twin.withBatchNorm;
        std::string withNan = file;
        withNan.replace(file.find("con_") + 100, 8, 8, '\xFF');
        for (const std::string& bytes : {std::string(), std::string("\1\17input_rgb_image\x7f"),
                                         file.substr(0, 340), file.substr(0, file.size() - 200), withNan})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Network(twin.architecture, bytes));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Network(ageArchitecture(), file));
    }
};

LIKENESS_TEST(ResnetTest)

}  // namespace
}  // namespace likeness::resnet

#include "resnet_test.moc"
