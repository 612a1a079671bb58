#include <QTest>

#include "core/crowd/random.h"
#include "core/people/evidence/claim_reader.h"
#include "tests/support/suite.h"

namespace likeness::people {

class ClaimsTest : public QObject {
    Q_OBJECT

    static constexpr int kNodes = 7;

    static std::vector<Claim> someClaims(crowd::Random& random, int count, double denials, double edits) {
        std::vector<Claim> claims;
        claims.reserve(count);
        for (int i = 0; i < count; ++i) {
            const int a = random.below(kNodes);
            claims.push_back({a, (a + 1 + random.below(kNodes - 1)) % kNodes, !random.chance(denials),
                              random.chance(edits), 1 + 4 * static_cast<float>(random.unit()), i});
        }
        return claims;
    }

private Q_SLOTS:
    void whatIsLeftAgrees() {
        crowd::Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            std::vector<Claim> claims = someClaims(random, 12, 0.4, 0.3);
            Sets sets(kNodes);
            for (const Loop& loop : settleClaims(claims, sets)) {
                QVERIFY(!claims[loop.back()].same);
                std::vector<int> ends(kNodes);
                for (const int index : loop) ++ends[claims[index].a], ++ends[claims[index].b];
                QVERIFY(std::ranges::all_of(ends, [](int count) { return count == 0 || count == 2; }));
            }
            for (const Claim& claim : claims)
                QVERIFY(claim.overruled || claim.same == (sets.find(claim.a) == sets.find(claim.b)));
            const auto lastEdit =
                std::find_if(claims.rbegin(), claims.rend(), [](const Claim& claim) { return claim.firm; });
            QVERIFY(lastEdit == claims.rend() || !lastEdit->overruled);
        }
    }

    void oneDenialCostsAsLittleAsBruteForceFinds() {
        crowd::Random random(2);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<Claim> claims = someClaims(random, 9, 0, 0);
            claims[0].same = false;
            claims[0].weight *= 2;
            float least = INFINITY;
            for (int sides = 0; sides < 1 << kNodes; ++sides) {
                float cost = 0;
                for (const Claim& claim : claims)
                    cost +=
                        claim.same != ((sides >> claim.a & 1) == (sides >> claim.b & 1)) ? claim.weight : 0;
                least = std::min(least, cost);
            }
            Sets sets(kNodes);
            settleClaims(claims, sets);
            float cost = 0;
            for (const Claim& claim : claims) cost += claim.overruled ? claim.weight : 0;
            QVERIFY(std::abs(cost - least) < 0.01F);
        }
    }
};
LIKENESS_TEST(ClaimsTest)

}  // namespace likeness::people

#include "claims_test.moc"
