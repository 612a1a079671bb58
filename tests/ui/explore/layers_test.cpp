#include <QTest>

#include "core/explore/scene/generators.h"
#include "core/explore/scene/presets.h"
#include "tests/support/suite.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/point_layer.h"

namespace likeness::ui::explore {

class LayersTest : public QObject {
    Q_OBJECT

    static View viewOf(const Scene& scene) {
        View view{.size = {400, 300}};
        view.fit(scene.extent());
        return view;
    }

private Q_SLOTS:
    void contoursLieOnRoundValues() {
        const Scene scene = presets().at(2).make({}).scene;
        const View view = viewOf(scene);
        const HeatLayer heat(scene, view, 1, QPalette());
        QVERIFY(heat.contours().size() > 100);
        for (const QLineF& piece : heat.contours()) {
            const double value =
                search::aggregateDistance(scene.data->projection.lift(view.toPlane(piece.p1())), scene.query);
            QVERIFY(std::abs(std::remainder(value / heat.contourStep(), 1)) < 0.05);
        }
    }

    void aDenseLayerFindsThePointUnderThePointer() {
        const Scene scene = generate({Spread::Clustered, 20'000}).scene;
        const View view = viewOf(scene);
        for (const double ratio : {1.0, 1.5, 2.0}) {
            const PointLayer layer(scene, view, ratio, QPalette());
            QVERIFY(layer.isDense());
            for (std::size_t row = 0; row < 20'000; row += 500) {
                const QPointF pixel = view.toScreen(scene.place(row));
                QVERIFY(QLineF(pixel, view.toScreen(scene.place(layer.rowAt(pixel, 9).value()))).length() <
                        1.5);
            }
            QVERIFY(!layer.rowAt({1, 1}, 9));
        }
    }
};
LIKENESS_TEST(LayersTest)

}  // namespace likeness::ui::explore

#include "layers_test.moc"
