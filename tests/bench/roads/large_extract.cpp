// Writes an extract that is just within both of readExtract()'s limits, to see that such a file opens.
// Usage: bench_large_extract FILE.osm.pbf

#include <osmium/builder/attr.hpp>
#include <osmium/io/pbf_output.hpp>

#include <cstdio>
#include <random>

namespace {

using namespace osmium::builder::attr;
using Id = osmium::object_id_type;

/// The roads are the rows of a square of points, and every sixteenth column.
constexpr Id kSide = 7400, kPointsPerBlock = 16, kPointsPerWay = 100;
/// These stand for buildings and fields, which fill most of a real file.
constexpr Id kOtherPoints = 75'000'000;

void writeExtract(const char* path) {
    osmium::io::Writer writer(osmium::io::File(path, "pbf,add_metadata=false"));
    osmium::memory::Buffer object(4096);
    const auto write = [&] {
        writer(*object.begin());
        object.clear();
    };
    std::minstd_rand chance(1);
    const auto coordinate = [&](Id start, Id step) {
        return static_cast<std::int32_t>(start + step % kSide * 4000 + static_cast<Id>(chance() % 3000));
    };
    for (Id at = 0; at < kSide * kSide + kOtherPoints; ++at) {
        osmium::builder::add_node(
            object, _id(at + 1),
            _location(osmium::Location(coordinate(90'000'000, at), coordinate(475'000'000, at / kSide))));
        write();
    }
    Id ways = 0;
    const auto addRoad = [&](Id start, Id step, const char* kind) {
        for (Id first = 0; first + 1 < kSide; first += kPointsPerWay) {
            std::vector<Id> nodes;
            for (Id at = first; at <= std::min(first + kPointsPerWay, kSide - 1); ++at)
                nodes.push_back(start + at * step + 1);
            osmium::builder::add_way(object, _id(++ways), _nodes(nodes), _tag("highway", kind));
            write();
        }
    };
    for (Id line = 0; line < kSide; ++line) addRoad(line * kSide, 1, "residential");
    for (Id column = 0; column < kSide; column += kPointsPerBlock) addRoad(column, kSide, "secondary");
    writer.close();
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) return std::puts("Usage: bench_large_extract FILE.osm.pbf"), 2;
    writeExtract(argv[1]);
} catch (const std::exception& failure) {
    return std::puts(failure.what()), 1;
}
