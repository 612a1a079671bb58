// Times exact search on roads, on one thread, and writes each case for peer.py to time SciPy on.
// Usage: bench_roads FOLDER EXTRACT | bench_roads FOLDER SIDE, for a generated grid of SIDE × SIDE junctions.

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

#include "core/common/io/files.h"
#include "core/roads/network/road_search.h"

namespace likeness::roads {
namespace {

/// A crooked grid 150 m wide, with a tenth of the side streets missing and a tenth one-way. Every tenth line
/// is a main road, and every hundredth a motorway.
Extract generatedExtract(int side) {
    QRandomGenerator chance(1);
    Extract extract;
    for (int line = 0; line < side; ++line)
        for (int column = 0; column < side; ++column)
            extract.nodes.push_back({90'000'000 + column * 20'000 + chance.bounded(8000),
                                     470'000'000 + line * 13'500 + chance.bounded(5000)});
    extract.barriers.resize(extract.nodes.size());
    for (const auto& [along, across] : {std::pair(1, side), std::pair(side, 1)}) {
        for (int line = 0; line < side; ++line) {
            for (int step = 0; step + 1 < side; ++step) {
                const std::uint8_t speed = line % 100 == 0 ? 110 : line % 10 == 0 ? 60 : 25;
                const int fate = speed == 25 ? chance.bounded(20) : 20;
                if (fate < 2) continue;
                const auto begin = static_cast<std::uint32_t>(extract.wayNodes.size());
                for (const int end : {step, step + 1})
                    extract.wayNodes.push_back(line * across + end * along);
                Way& way = extract.ways.emplace_back(Way{begin, begin + 2, {}});
                way.rules.speeds[0] = {fate == 2 ? std::uint8_t{0} : speed,
                                       fate == 3 ? std::uint8_t{0} : speed};
            }
        }
    }
    return extract;
}

/// In milliseconds of processor time: the median of up to nine runs that take a second in all.
template <class Work>
double timeOf(Work work) {
    std::vector<double> times;
    for (double total = 0; times.size() < 9 && total < 1000; total += times.back()) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

struct Junction {
    std::uint32_t number;
    Position position;
};

/// Those that can be reached from the middle of the list and back. SciPy can start only at junctions.
std::vector<Junction> connectedJunctions(const Network& network) {
    const auto components =
        strongComponents(network.graph(Direction::Outward), network.graph(Direction::Inward));
    std::vector<std::uint32_t> sorted = components;
    std::ranges::sort(sorted);
    std::vector<Junction> junctions;
    std::vector<bool> listed(components.size());
    for (const Link& link : network.links()) {
        if (listed[link.from] || !link.hasDoors || components[link.from] != sorted[sorted.size() / 2] ||
            components[link.to] != components[link.from])
            continue;
        listed[link.from] = true;
        junctions.push_back({link.from, network.positionAt(link.first)});
    }
    return junctions;
}

void saveArcs(const QString& path, const Network& network) {
    std::vector<std::uint32_t> arcs;
    for (std::uint32_t from = 0; from < network.junctionCount(); ++from)
        for (const Graph::Arc& arc : network.graph(Direction::Outward).arcsOf(from))
            arcs.insert(arcs.end(), {from, arc.to, arc.cost});
    io::saveFile(path, QByteArray(reinterpret_cast<const char*>(arcs.data()), std::ssize(arcs) * 4));
}

/// Draws `count` of the junctions, and appends their positions.
QJsonArray draw(std::span<const Junction> among, std::size_t count, QRandomGenerator& chance,
                search::PointSet& points) {
    QJsonArray numbers;
    while (points.size() < count) {
        const Junction& junction = among[chance.bounded(static_cast<int>(among.size()))];
        numbers << qint64{junction.number};
        points.append(junction.position);
    }
    return numbers;
}

void run(const QDir& folder, const QString& source) {
    const int side = source.toInt();
    const auto network = std::make_shared<const Network>(
        std::make_shared<Extract>(side > 0 ? generatedExtract(side) : readExtract(source)), Travel());
    saveArcs(folder.filePath("arcs"), *network);
    std::vector<Junction> junctions = connectedJunctions(*network);
    QRandomGenerator chance(1);
    auto places = std::make_shared<search::PointSet>();
    const QJsonArray candidates = draw(junctions, junctions.size() / 20, chance, *places);
    const RoadIndex index(network, places);
    // A compact group lives in the fiftieth of the network that is nearest to one junction.
    const Position centre = junctions[chance.bounded(static_cast<int>(junctions.size()))].position;
    const auto near = junctions.begin() + std::ssize(junctions) / 50;
    std::ranges::nth_element(junctions, near, {}, [&](const Junction& junction) {
        return search::distance(junction.position, centre, search::Metric::Globe);
    });
    std::printf("%zu junctions, %zu candidates\n", network->junctionCount(), places->size());

    QJsonArray groups;
    for (const bool compact : {true, false}) {
        for (const std::size_t size : {20, 200}) {
            search::Query query;
            const QJsonArray members =
                draw({junctions.begin(), compact ? near : junctions.end()}, size, chance, query.group);
            QJsonArray questions;
            for (const auto& [aggregate, phi] :
                 {std::pair(search::Aggregate::Sum, 1.0), {search::Aggregate::Max, 0.5}}) {
                query.aggregate = aggregate;
                query.phi = phi;
                RoadResult result;
                const double ms = timeOf([&] {
                    result = exactSearch(index, {*network, query, [](std::size_t) { return QString(); }},
                                         {.threads = 1});
                });
                questions << QJsonObject{
                    {"sum", aggregate == search::Aggregate::Sum},
                    {"phi", phi},
                    {"ms", ms},
                    {"minutes", result.answers[0].value},
                    {"explored", static_cast<double>(result.junctionsReached) /
                                     static_cast<double>(size * network->junctionCount())}};
            }
            groups << QJsonObject{
                {"shape", compact ? "compact" : "spread"}, {"members", members}, {"questions", questions}};
        }
    }
    io::saveFile(folder.filePath("cases.json"),
                 QJsonDocument(QJsonObject{{"candidates", candidates}, {"groups", groups}}).toJson());
}

}  // namespace
}  // namespace likeness::roads

int main(int argc, char** argv) {
    if (argc != 3) return std::puts("Usage: bench_roads FOLDER EXTRACT|SIDE"), 2;
    QDir().mkpath(argv[1]);
    likeness::roads::run(QDir(argv[1]), argv[2]);
}
