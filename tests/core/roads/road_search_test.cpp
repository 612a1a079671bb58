#include <QRandomGenerator>
#include <QTest>

#include <numeric>

#include "tests/core/roads/osm_text.h"
#include "tests/support/suite.h"

namespace likeness::roads {

/// A crooked grid with gaps and one-way streets, as a file and as a plain graph. The graph has a point in the
/// middle of each street that the file has not, so that trips also start and end between nodes.
class RandomTown {
public:
    RandomTown(int side, double oneWayShare, Measure measure, QRandomGenerator& chance) {
        std::vector<int> ids;
        for (int at = 0; at < side * side; ++at) {
            const auto coordinate = [&](int step) { return (step * 200'000 + chance.bounded(40'000)) / 1e7; };
            const int line = at / side;
            points.push_back({9 + coordinate(at % side), 47 + coordinate(line)});
            ids.push_back(map.addNode(points.back()));
        }
        // Each way runs through several junctions.
        for (const auto& [along, across] : {std::pair(1, side), std::pair(side, 1)}) {
            for (int line = 0; line < side; ++line) {
                for (int first = 0, last = 0; first + 1 < side; first = last + (chance.bounded(6) == 0)) {
                    last = std::min(side - 1, first + chance.bounded(1, 4));
                    const bool oneWay = chance.generateDouble() < oneWayShare,
                               against = chance.bounded(2) == 0;
                    const bool fast = chance.bounded(3) == 0;
                    std::vector<int> nodes{ids[line * across + first * along]};
                    for (int step = first; step < last; ++step) {
                        const int from = line * across + step * along, to = from + along;
                        nodes.push_back(ids[to]);
                        addStreet(from, to, !oneWay || !against, !oneWay || against,
                                  measure == Measure::Distance ? 1 : 60.0 / (fast ? 70 : 25));
                    }
                    map.addWay(nodes, QString(fast ? "highway=primary" : "highway=residential") +
                                          (!oneWay   ? ""
                                           : against ? " oneway=-1"
                                                     : " oneway=yes"));
                }
            }
        }
    }

    /// Dijkstra's algorithm as the textbook has it.
    std::vector<double> costsFrom(int source) const {
        std::vector<double> costs(points.size(), HUGE_VAL);
        std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>
            queue;
        for (queue.emplace(0, source); !queue.empty();) {
            const auto [cost, point] = queue.top();
            queue.pop();
            if (cost >= costs[point]) continue;
            costs[point] = cost;
            for (const auto& [next, step] : arcs.values(point)) queue.emplace(cost + step, next);
        }
        return costs;
    }

    OsmText map;
    std::vector<Position> points;
    QMultiHash<int, std::pair<int, double>> arcs;
    /// The points that have a street.
    std::vector<int> usable;

private:
    void addStreet(int from, int to, bool forward, bool backward, double costPerKm) {
        const int middle = static_cast<int>(points.size());
        points.push_back({(points[from][0] + points[to][0]) / 2, (points[from][1] + points[to][1]) / 2});
        for (const auto& [a, b] : {std::pair(from, middle), std::pair(middle, to)}) {
            const double cost = search::distance(points[a], points[b], search::Metric::Globe) * costPerKm;
            if (forward) arcs.insert(a, {b, cost});
            if (backward) arcs.insert(b, {a, cost});
        }
        usable.insert(usable.end(), {from, middle, to});
    }
};

/// By sorting, with none of the product's code.
double plainAggregate(const std::vector<double>& trips, const search::Query& query) {
    std::vector<std::size_t> order(trips.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t member) { return trips[member]; });
    double missing = search::countedWeight(query), sum = 0, worst = 0;
    for (const std::size_t member : order) {
        const double weight = std::min(missing, query.weight(member));
        if (weight < 1e-9) continue;
        missing -= weight;
        sum += weight * (worst = trips[member]);
    }
    return query.aggregate == search::Aggregate::Sum ? sum : worst;
}

/// Costs are whole centimetres or milliseconds on each link.
bool isClose(double a, double b) {
    return a == b || std::abs(a - b) < 1e-3 + 1e-5 * std::min(a, b);
}

class RoadSearchTest : public QObject {
    Q_OBJECT

    struct Case {
        explicit Case(quint32 seed, double oneWayShare)
            : chance(seed),
              measure(seed % 2 == 0 ? Measure::Time : Measure::Distance),
              town(chance.bounded(3, 9), oneWayShare, measure, chance),
              network(std::make_shared<Network>(town.map.read(), Travel{Vehicle::Car, measure})) {
            const auto anyPoint = [&] {
                return town.usable[chance.bounded(static_cast<int>(town.usable.size()))];
            };
            const auto islandAt = [&](int point) {
                return network->islandOf(*network->anchorOf(town.points[point]));
            };
            std::vector<std::vector<double>> costs;
            for (const int first = anyPoint(), size = chance.bounded(1, 12);
                 std::cmp_less(costs.size(), size);) {
                const int point = anyPoint();
                if (islandAt(point) != islandAt(first)) continue;
                query.group.append(town.points[point]);
                costs.push_back(town.costsFrom(point));
                if (seed % 3 != 0)
                    query.weights.push_back(seed % 3 == 1 ? chance.bounded(costs.size() == 1, 5)
                                                          : 0.1 + chance.bounded(2.0));
            }
            query.aggregate = chance.bounded(2) == 0 ? search::Aggregate::Sum : search::Aggregate::Max;
            query.phi = std::min(1.0, 0.05 + chance.bounded(1.3));
            for (int count = chance.bounded(1, 40); count > 0; --count) {
                const int point = anyPoint();
                places->append(town.points[point]);
                trips.emplace_back();
                for (const std::vector<double>& fromMember : costs) trips.back().push_back(fromMember[point]);
                values.push_back(plainAggregate(trips.back(), query));
            }
        }

        QRandomGenerator chance;
        Measure measure;
        RandomTown town;
        std::shared_ptr<const Network> network;
        std::shared_ptr<search::PointSet> places = std::make_shared<search::PointSet>();
        search::Query query;
        /// For each place, from plain Dijkstra.
        std::vector<Trips> trips;
        std::vector<double> values;
    };

private Q_SLOTS:
    void theSearchesAgreeWithPlainDijkstra() {
        int answered = 0;
        for (quint32 seed = 0; seed < 200; ++seed) {
            const Case example(seed, 0.3);
            const RoadIndex index(example.network, example.places);
            const TravellingGroup group(*example.network, example.query, memberNumber);
            if (std::isinf(std::ranges::min(example.values))) {
                QVERIFY_THROWS_EXCEPTION(NoRoute, exactSearch(index, group));
                continue;
            }
            ++answered;
            const RoadOptions options{.top = 1 + seed % 5, .apart = seed % 4 * 1.5};
            const RoadResult exact = exactSearch(index, group, options);
            QCOMPARE(exact.answers, bruteForce(index, group, options).answers);
            std::vector<double> left = example.values;
            for (std::size_t rank = 0; rank < exact.answers.size(); ++rank) {
                const search::Answer& answer = exact.answers[rank];
                QVERIFY2(
                    isClose(answer.value, left[answer.row]) && isClose(answer.value, std::ranges::min(left)),
                    qPrintable(QString::number(seed)));
                QVERIFY(std::ranges::equal(exact.trips[rank], example.trips[answer.row], isClose));
                for (std::size_t row = 0; row < left.size(); ++row)
                    if (row == answer.row ||
                        search::distance((*example.places)[row], (*example.places)[answer.row],
                                         search::Metric::Globe) < options.apart)
                        left[row] = HUGE_VAL;
            }
            QVERIFY(exact.answers.size() == options.top || std::isinf(std::ranges::min(left)));
        }
        QVERIFY(answered > 150);
    }

    void aRouteIsAsLongAsItsTrip() {
        for (quint32 seed = 1; seed < 80; seed += 2) {
            const Case example(seed, 0.3);
            const TravellingGroup group(*example.network, example.query, memberNumber);
            const std::vector<Route> routes =
                routesTo(*example.network->anchorOf((*example.places)[0]), group);
            for (std::size_t member = 0; member < routes.size(); ++member) {
                double km = routes[member].empty() ? HUGE_VAL : 0;
                for (std::size_t at = 1; at < routes[member].size(); ++at)
                    km += search::distance(routes[member][at - 1], routes[member][at], search::Metric::Globe);
                QVERIFY(isClose(km, example.trips[0][member]));
            }
        }
    }

    void theMapShowsEachJunctionsValue() {
        const Case example(7, 0.3);
        const TravellingGroup group(*example.network, example.query, memberNumber);
        const std::vector<float> values = junctionValues(group);
        for (const Link& link : example.network->links()) {
            const Trips trips =
                tripsTo({example.network->anchorOf(example.network->positionAt(link.first))}, group)[0];
            QVERIFY(isClose(values[link.from], plainAggregate(trips, example.query)));
        }
    }

    void asumKeepsItsBoundWithoutOneWayStreets() {
        for (quint32 seed = 0; seed < 60; ++seed) {
            Case example(seed, 0);
            if (std::isinf(std::ranges::min(example.values))) continue;
            example.query.aggregate = search::Aggregate::Sum;
            QVERIFY(asumIsBounded(*example.network, search::Aggregate::Sum));
            const RoadIndex index(example.network, example.places);
            const TravellingGroup group(*example.network, example.query, memberNumber);
            QVERIFY(asum(index, group).answer.value <= 3 * exactSearch(index, group).answers[0].value + 1e-3);
        }
        QVERIFY(!asumIsBounded(*Case(1, 0).network, search::Aggregate::Max));
        QVERIFY(!asumIsBounded(*Case(1, 1).network, search::Aggregate::Sum));
    }

    void aCompactGroupSeesLittleOfTheNetwork() {
        QRandomGenerator chance(1);
        const RandomTown town(40, 0.1, Measure::Time, chance);
        auto places = std::make_shared<search::PointSet>();
        for (std::size_t at = 0; at < town.usable.size(); at += 7)
            places->append(town.points[town.usable[at]]);
        const RoadIndex index(std::make_shared<Network>(town.map.read(), Travel()), places);
        search::Query query;
        for (const int point : {820, 821, 860, 862}) query.group.append(town.points[point]);
        const TravellingGroup group(*index.network, query, memberNumber);
        QVERIFY(exactSearch(index, group).junctionsReached <
                query.group.size() * index.network->junctionCount() / 20);
    }
};
LIKENESS_TEST(RoadSearchTest)

}  // namespace likeness::roads

#include "road_search_test.moc"
