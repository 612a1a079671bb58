#include "core/roads/extract/extract.h"

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <QFileInfo>
#include <QObject>
#include <QThread>

#include <algorithm>
#include <limits>

#include "core/common/io/failure.h"
#include "core/roads/extract/tag_rules.h"

namespace likeness::roads {
namespace {

using NodeId = osmium::object_id_type;

constexpr std::size_t kMostWayNodes = 60'000'000;
/// Beyond any longitude. An extract may lack the nodes of a way that lie outside its border.
constexpr std::int32_t kMissing = std::numeric_limits<std::int32_t>::max();

Tags tagsOf(const osmium::OSMObject& object) {
    return [&object](const char* key) { return std::string_view(object.tags().get_value_by_key(key, "")); };
}

/// Reads the ways and then only their nodes, since most of a file's nodes belong to buildings and fields.
class ExtractReader {
public:
    ExtractReader(const QString& path, const std::stop_token& stop) : stop_(stop) {
        // libosmium would download a name that looks like an address, which an absolute path never does.
        extract_.path = QFileInfo(path).absoluteFilePath();
    }

    Extract read() {
        forEach<osmium::Way>(osmium::osm_entity_bits::way, [this](const osmium::Way& way) { addWay(way); });
        ids_ = wayNodeIds_;
        for (const Outline& outline : outlines_)
            ids_.insert(ids_.end(), outline.corners.begin(), outline.corners.end());
        const auto middle = ids_.begin() + std::ssize(ids_) / 2;
        auto firstHalf = decoders_.submit([&] { std::sort(ids_.begin(), middle); });
        std::sort(middle, ids_.end());
        firstHalf.get();
        std::ranges::inplace_merge(ids_, middle);
        ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
        extract_.nodes.assign(ids_.size(), {kMissing, 0});
        extract_.barriers.resize(ids_.size());
        forEach<osmium::Node>(osmium::osm_entity_bits::node,
                              [this](const osmium::Node& node) { addNode(node); });
        for (const Way& way : ways_) keepPresentParts(way);
        for (const Outline& outline : outlines_) addMiddleOf(outline);
        return std::move(extract_);
    }

private:
    /// A place that is mapped as a building or an area.
    struct Outline {
        NamedSpot spot;
        std::vector<NodeId> corners;
    };

    template <class Object, class Visit>
    void forEach(osmium::osm_entity_bits::type kind, Visit visit) {
        osmium::io::Reader reader(QFile::encodeName(extract_.path).toStdString(), kind,
                                  osmium::io::read_meta::no, decoders_);
        while (const osmium::memory::Buffer buffer = reader.read()) {
            if (stop_.stop_requested()) throw std::runtime_error("Reading was cancelled.");
            for (const Object& object : buffer.select<Object>()) visit(object);
        }
        reader.close();
    }

    static std::optional<NamedSpot> spotOf(const osmium::OSMObject& object) {
        const char* name = object.tags()["name"];
        const QString kind = name ? kindOfSpot(tagsOf(object)) : QString();
        if (kind.isEmpty()) return std::nullopt;
        return NamedSpot{QString::fromUtf8(name), kind, {}};
    }

    void addWay(const osmium::Way& way) {
        const WayRules rules = rulesOfWay(tagsOf(way));
        if (std::ranges::any_of(rules.speeds, &Speeds::isOpen)) {
            const auto begin = static_cast<std::uint32_t>(wayNodeIds_.size());
            for (const osmium::NodeRef& node : way.nodes()) wayNodeIds_.push_back(node.ref());
            if (wayNodeIds_.size() > kMostWayNodes)
                throw std::runtime_error(
                    "Its roads have more than 60 million points. Take a smaller region.");
            ways_.push_back({begin, static_cast<std::uint32_t>(wayNodeIds_.size()), rules});
        } else if (const auto spot = spotOf(way);
                   spot && !way.tags().has_key("place")) {  // a town has a node too
            Outline& outline = outlines_.emplace_back(Outline{*spot, {}});
            for (const osmium::NodeRef& node : way.nodes()) outline.corners.push_back(node.ref());
        }
    }

    /// Where `id` is or would be in `ids_`. Successive ids mostly lie close together, so it looks there
    /// first.
    std::size_t indexOf(NodeId id) {
        const bool isHere =
            (last_ == 0 || ids_[last_ - 1] < id) && (last_ == ids_.size() || id <= ids_[last_]);
        if (isHere) return last_;
        if (last_ + 1 < ids_.size() && ids_[last_] < id && id <= ids_[last_ + 1]) return ++last_;
        return last_ = std::ranges::lower_bound(ids_, id) - ids_.begin();
    }

    void addNode(const osmium::Node& node) {
        if (!node.location().valid()) return;
        const Location location{node.location().x(), node.location().y()};
        if (const std::size_t at = indexOf(node.id()); at < ids_.size() && ids_[at] == node.id()) {
            extract_.nodes[at] = location;
            if (!node.tags().empty()) extract_.barriers[at] = vehiclesStoppedBy(tagsOf(node));
        }
        if (const auto spot = spotOf(node)) extract_.spots.push_back({spot->name, spot->kind, location});
    }

    void keepPresentParts(const Way& way) {
        std::vector<std::uint32_t>& kept = extract_.wayNodes;
        auto begin = static_cast<std::uint32_t>(kept.size());
        const auto endPart = [&] {
            const auto end = static_cast<std::uint32_t>(kept.size());
            if (end - begin >= 2) extract_.ways.push_back({begin, end, way.rules});
            begin = end;
        };
        for (std::uint32_t at = way.begin; at < way.end; ++at) {
            const auto node = static_cast<std::uint32_t>(indexOf(wayNodeIds_[at]));
            extract_.nodes[node].x == kMissing ? endPart() : kept.push_back(node);
        }
        endPart();
    }

    void addMiddleOf(const Outline& outline) {
        std::int64_t x = 0, y = 0, count = 0;
        for (const NodeId id : outline.corners) {
            const Location corner = extract_.nodes[indexOf(id)];
            if (corner.x == kMissing) continue;
            x += corner.x;
            y += corner.y;
            ++count;
        }
        if (count > 0)
            extract_.spots.push_back(
                {outline.spot.name,
                 outline.spot.kind,
                 {static_cast<std::int32_t>(x / count), static_cast<std::int32_t>(y / count)}});
    }

    const std::stop_token& stop_;
    /// libosmium's own pool leaves two cores idle.
    osmium::thread::Pool decoders_{QThread::idealThreadCount()};
    Extract extract_;
    /// As the file has them, with their parts of `wayNodeIds_`.
    std::vector<Way> ways_;
    std::vector<NodeId> wayNodeIds_;
    std::vector<Outline> outlines_;
    /// The nodes that are needed, ascending.
    std::vector<NodeId> ids_;
    std::size_t last_ = 0;
};

}  // namespace

bool isExtractFile(const QString& path) {
    return std::ranges::any_of(std::array{".osm", ".pbf", ".osm.gz", ".osm.bz2"},
                               [&](const char* suffix) { return path.endsWith(suffix); });
}

Extract readExtract(const QString& path, const std::stop_token& stop) {
    const auto refusal = [&](const QString& cause) {
        return io::Failure(QObject::tr("Cannot read the roads of %1. %2").arg(path, cause));
    };
    const QFileInfo file(path);
    if (!file.isFile()) throw refusal(QObject::tr("There is no such file."));
    if (!isExtractFile(path))
        throw refusal(
            QObject::tr("An OpenStreetMap file's name ends in .osm.pbf, .osm, .osm.gz or .osm.bz2."));
    if (file.size() > kLargestExtractBytes)
        throw refusal(
            QObject::tr("It has %L1 MB, and the limit is %L2 MB. Take a smaller region, or keep only "
                        "its roads with `osmium tags-filter FILE w/highway`.")
                .arg((file.size() + 999'999) / 1'000'000)
                .arg(kLargestExtractBytes / 1'000'000));
    Extract extract;
    try {
        extract = ExtractReader(path, stop).read();
    } catch (const std::exception& cause) {
        throw refusal(QString::fromUtf8(cause.what()));
    }
    if (extract.ways.empty()) throw refusal(QObject::tr("It holds no roads or paths."));
    return extract;
}

}  // namespace likeness::roads
