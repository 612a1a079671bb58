#include <QTest>

#include "core/crowd/random.h"
#include "core/people/timeline/life_belief.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// Expectation propagation against rejection sampling.
class BeliefTest : public QObject {
    Q_OBJECT

    static double draw(crowd::Random& random, double mean, double deviation) {
        const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * random.unit());
    }

private Q_SLOTS:
    void yearsAgreeWithSampling_data() {
        QTest::addColumn<bool>("heavyTails");
        QTest::newRow("normal") << false;
        QTest::newRow("heavy tails") << true;
    }
    void yearsAgreeWithSampling() {
        QFETCH(bool, heavyTails);
        const TimelineOptions options;
        const TimelineOptions::Appearance& looks = options.appearance;
        const AgeError error(looks);
        const std::vector<double> means{logAge(9), logAge(7), logAge(12), logAge(11)};
        const std::vector<Arrow> arrows{{0, 1}, {1, 2}, {3, 2}};
        JointNormal prior{means, std::vector<double>(16)};
        for (int i = 0; i < 4; ++i) prior.between(i, i) = error.variance();
        LifeBelief belief(prior, {1960, 4}, options);
        for (const Arrow arrow : arrows) belief.addOrder(arrow);
        belief.addNotAfter(2, 1972);
        if (heavyTails) belief.addHeavyTails(error);
        belief.solve();

        crowd::Random random(4);
        std::vector<double> sums(4);
        double kept = 0;
        while (kept < 3000) {
            const double bias = draw(random, 0, looks.personBias);
            const double birth = draw(random, 1960, 2);
            std::vector<double> ages = means;
            for (double& age : ages)
                age += draw(random, bias,
                            !heavyTails                      ? std::sqrt(error.variance())
                            : random.chance(looks.nearShare) ? looks.nearNoise
                                                             : looks.farNoise);
            const auto yearIn = [&](int photo) { return birth + std::exp(ages[photo]) - kAgeOffset; };
            const auto isBroken = [&](Arrow arrow) {
                return draw(random, ages[arrow.newer], options.years.perception) < ages[arrow.older];
            };
            if (yearIn(2) > 1972 || std::ranges::any_of(arrows, isBroken)) continue;
            for (int photo = 0; photo < 4; ++photo) sums[photo] += yearIn(photo);
            ++kept;
        }
        for (int photo = 0; photo < 4; ++photo)
            QVERIFY(std::abs(belief.of(belief.year(photo)).mean - sums[photo] / kept) < 0.4);
    }
};
LIKENESS_TEST(BeliefTest)

}  // namespace likeness::people

#include "belief_test.moc"
