#include "core/album/session/family_chart.h"

#include <numeric>
#include <set>

namespace likeness::album {
namespace {

/// A member in the chart. Relatives are places among the nodes, and `x` counts boxes with their gaps.
struct ChartNode {
    std::vector<int> parents = {};
    std::vector<int> partners = {};  ///< also whoever has a child with them
    std::vector<int> children = {};
    people::Seconds birth = 0;
    std::optional<int> generation = {};
    double x = 0;
};
using ChartNodes = std::vector<ChartNode>;

ChartNodes nodesOf(const Family& family, FamilyChart& chart) {
    std::map<MemberId, int> places;
    for (int place = 0; place < std::ssize(chart.boxes); ++place) places[chart.boxes[place].member] = place;
    ChartNodes nodes;
    for (FamilyChart::Box& box : chart.boxes) {
        const auto shown = [&](const MemberIds& relatives) {
            std::vector<int> found;
            for (const MemberId each : relatives)
                if (const auto place = places.find(each); place != places.end())
                    found.push_back(place->second);
            box.hasMoreRelatives |= found.size() < relatives.size();
            return found;
        };
        const std::optional<people::DateRange> born = family.birthOf(box.member);
        nodes.push_back({shown(family.parentsOf(box.member)), shown(family.partnersOf(box.member)),
                         shown(family.childrenOf(box.member)),
                         born ? born->middle() : std::numeric_limits<people::Seconds>::max()});
    }
    for (const ChartNode& child : nodes)
        if (const auto& two = child.parents;
            two.size() == 2 && std::ranges::count(nodes[two[0]].partners, two[1]) == 0) {
            nodes[two[0]].partners.push_back(two[1]);
            nodes[two[1]].partners.push_back(two[0]);
        }
    return nodes;
}

/// Places one group of relatives: it sorts each row by where the relatives in the next row stand, in sweeps
/// up and down, as in Sugiyama's method for layered graphs.
class GroupLayout {
public:
    GroupLayout(ChartNodes& nodes, int start) : nodes_(nodes) { gather(start); }

    /// Returns where the next group may begin.
    double placeFrom(double left) {
        constexpr int kSweeps = 12;
        for (int sweep = 0; sweep < kSweeps; ++sweep) {
            for (auto& [generation, row] : rows_) arrange(row, &ChartNode::parents);
            for (auto row = rows_.rbegin(); row != rows_.rend(); ++row)
                arrange(row->second, &ChartNode::children);
        }
        const auto xOf = [this](int node) { return nodes_[node].x; };
        const double shift = left - xOf(std::ranges::min(group_, {}, xOf));
        const int top = rows_.begin()->first;
        for (const int node : group_) {
            nodes_[node].x += shift;
            *nodes_[node].generation -= top;
        }
        return xOf(std::ranges::max(group_, {}, xOf)) + 1 + 2 * kBetweenCouples;
    }

private:
    static constexpr double kBetweenCouples = 0.15;

    /// Partners, who stay side by side.
    struct Block {
        std::vector<int> nodes;
        double centre = 0;
        double weight = 1;

        double width() const { return static_cast<double>(nodes.size()) + kBetweenCouples; }
        double offsetOf(std::size_t index) const {
            return static_cast<double>(index) - (std::ssize(nodes) - 1) / 2.0;
        }
    };

    void gather(int start) {
        // Depth first, so that each row starts out with close relatives next to each other.
        std::vector<std::pair<int, int>> open{{start, 0}};
        while (!open.empty()) {
            const auto [node, generation] = open.back();
            open.pop_back();
            if (nodes_[node].generation) continue;
            std::vector<Block>& row = rows_[generation];
            const double centre = row.empty() ? 0 : row.back().centre + row.back().width();
            row.push_back({partnersWith(node, generation), centre});
            for (const int each : row.back().nodes) {
                group_.push_back(each);
                nodes_[each].x = centre;
            }
            for (auto each = row.back().nodes.rbegin(); each != row.back().nodes.rend(); ++each) {
                for (const int child : nodes_[*each].children) open.emplace_back(child, generation + 1);
                for (const int parent : nodes_[*each].parents) open.emplace_back(parent, generation - 1);
            }
        }
    }

    /// Somebody with two partners stands between them.
    std::vector<int> partnersWith(int first, int generation) {
        std::vector<int> block{first};
        nodes_[first].generation = generation;
        for (std::vector<int> open{first}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            for (const int partner : nodes_[node].partners) {
                if (nodes_[partner].generation) continue;
                nodes_[partner].generation = generation;
                const bool goesLeft = block.front() == node && block.size() > 1;
                block.insert(goesLeft ? block.begin() : block.end(), partner);
                open.push_back(partner);
            }
        }
        return block;
    }

    std::optional<double> meanOf(const std::vector<int>& relatives) const {
        if (relatives.empty()) return std::nullopt;
        const auto add = [this](double sum, int node) { return sum + nodes_[node].x; };
        return std::accumulate(relatives.begin(), relatives.end(), 0.0, add) /
               static_cast<double>(relatives.size());
    }

    /// Turns the block so that each partner is on the side of their own relatives, and centres it on those.
    void aim(Block& block, std::vector<int> ChartNode::*relatives) const {
        const auto left = meanOf(nodes_[block.nodes.front()].*relatives);
        const auto right = meanOf(nodes_[block.nodes.back()].*relatives);
        if (left && right && *left > *right) std::ranges::reverse(block.nodes);
        double sum = 0;
        int count = 0;
        for (std::size_t index = 0; index < block.nodes.size(); ++index)
            if (const auto mean = meanOf(nodes_[block.nodes[index]].*relatives)) {
                sum += *mean - block.offsetOf(index);
                ++count;
            }
        constexpr double kWeightOfUnattached = 0.01;
        block.weight = count > 0 ? 1 : kWeightOfUnattached;
        if (count > 0) block.centre = sum / count;
    }

    /// By where the parents stand, and among siblings by age.
    void sortByParents(std::vector<Block>& row) const {
        const auto keyOf = [this](const Block& block) {
            std::vector<int> parents;
            people::Seconds birth = 0;
            for (const int node : block.nodes) {
                std::ranges::copy(nodes_[node].parents, std::back_inserter(parents));
                if (!nodes_[node].parents.empty()) birth = nodes_[node].birth;
            }
            return std::pair(meanOf(parents), birth);
        };
        // Those without parents here keep their turn, which their children have given them.
        std::vector<Block> attached;
        std::ranges::copy_if(row, std::back_inserter(attached),
                             [&](const Block& each) { return keyOf(each).first.has_value(); });
        std::ranges::stable_sort(attached, {}, keyOf);
        auto next = attached.begin();
        for (Block& block : row)
            if (keyOf(block).first) block = *next++;
    }

    /// Whoever has no parents here goes where their children are, but not between two siblings.
    void sortByChildren(std::vector<Block>& row) const {
        std::map<int, std::vector<double>> aimsByParent;
        const auto parentOf = [this](const Block& block) {
            for (const int node : block.nodes)
                if (!nodes_[node].parents.empty()) return std::ranges::min(nodes_[node].parents);
            return -1 - block.nodes.front();
        };
        for (const Block& block : row) aimsByParent[parentOf(block)].push_back(block.centre);
        std::ranges::stable_sort(row, {}, [&](const Block& block) {
            const std::vector<double>& aims = aimsByParent.at(parentOf(block));
            return std::accumulate(aims.begin(), aims.end(), 0.0) / static_cast<double>(aims.size());
        });
    }

    void arrange(std::vector<Block>& row, std::vector<int> ChartNode::*relatives) {
        for (Block& block : row) aim(block, relatives);
        relatives == &ChartNode::parents ? sortByParents(row) : sortByChildren(row);
        // As near to their aims as they can be without overlap, by pooling adjacent violators.
        struct Pool {
            double start;
            double weight;
            std::size_t end;
        };
        std::vector<Pool> pools;
        std::vector<double> packed;
        double width = 0;
        for (const Block& block : row) {
            packed.push_back(width + block.width() / 2);
            width += block.width();
            Pool pool{block.centre - packed.back(), block.weight, packed.size()};
            for (; !pools.empty() && pools.back().start > pool.start; pools.pop_back()) {
                const double both = pool.weight + pools.back().weight;
                pool = {(pool.start * pool.weight + pools.back().start * pools.back().weight) / both, both,
                        pool.end};
            }
            pools.push_back(pool);
        }
        std::size_t at = 0;
        for (const Pool& pool : pools)
            for (; at < pool.end; ++at) {
                Block& block = row[at];
                block.centre = pool.start + packed[at];
                for (std::size_t index = 0; index < block.nodes.size(); ++index)
                    nodes_[block.nodes[index]].x = block.centre + block.offsetOf(index);
            }
    }

    ChartNodes& nodes_;
    std::vector<int> group_;
    std::map<int, std::vector<Block>> rows_;
};

/// A level line below a row, which joins parents to each other and to their children.
struct Crossbar {
    std::vector<QPointF> ends;  ///< of the upright lines that meet it
    double left = 0;
    double right = 0;
    int lane = 0;
};

/// By generation. Two partners side by side are joined directly, and their children hang from that line.
std::map<int, std::vector<Crossbar>> crossbarsOf(const ChartNodes& nodes, FamilyChart& chart) {
    std::map<std::set<int>, std::vector<int>> families;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        for (const int partner : nodes[node].partners) families[{node, partner}];
        if (const auto& parents = nodes[node].parents; !parents.empty())
            families[{parents.begin(), parents.end()}].push_back(node);
    }
    std::map<int, std::vector<Crossbar>> crossbars;
    for (const auto& [parents, children] : families) {
        const auto [left, right] = std::ranges::minmax(parents, {}, [&](int node) { return nodes[node].x; });
        const QRectF &first = chart.boxes[left].area, &last = chart.boxes[right].area;
        Crossbar bar;
        if (parents.size() == 2 && first.top() == last.top() && nodes[right].x - nodes[left].x < 1.01) {
            chart.lines.emplace_back(first.right(), first.center().y(), last.left(), first.center().y());
            bar.ends.push_back(chart.lines.back().center());
        } else {
            for (const int parent : parents)
                bar.ends.emplace_back(chart.boxes[parent].area.center().x(),
                                      chart.boxes[parent].area.bottom());
        }
        for (const int child : children)
            bar.ends.emplace_back(chart.boxes[child].area.center().x(), chart.boxes[child].area.top());
        if (bar.ends.size() < 2) continue;
        bar.left = std::ranges::min(bar.ends, {}, &QPointF::x).x();
        bar.right = std::ranges::max(bar.ends, {}, &QPointF::x).x();
        crossbars[chart.boxes[left].generation].push_back(std::move(bar));
    }
    return crossbars;
}

void drawLines(const ChartNodes& nodes, const FamilyChart::Spacing& spacing, FamilyChart& chart) {
    for (auto& [generation, bars] : crossbarsOf(nodes, chart)) {
        // Crossbars that would touch run at different heights, so that each child is seen to be whose it is.
        std::ranges::sort(bars, {}, &Crossbar::left);
        std::vector<double> laneEnds;
        for (Crossbar& bar : bars) {
            const auto free =
                std::ranges::find_if(laneEnds, [&](double end) { return end + spacing.between < bar.left; });
            bar.lane = static_cast<int>(free - laneEnds.begin());
            laneEnds.resize(std::max<std::size_t>(laneEnds.size(), bar.lane + 1));
            laneEnds[bar.lane] = bar.right;
        }
        const double top = generation * (spacing.box.height() + spacing.betweenRows) + spacing.box.height();
        for (const Crossbar& bar : bars) {
            const double y =
                top + spacing.betweenRows * (bar.lane + 1) / static_cast<double>(laneEnds.size() + 1);
            chart.lines.emplace_back(bar.left, y, bar.right, y);
            for (const QPointF& end : bar.ends) chart.lines.emplace_back(end, QPointF(end.x(), y));
            chart.size.setHeight(std::max(chart.size.height(), y));
        }
    }
}

}  // namespace

FamilyChart FamilyChart::of(const Family& family, const MemberIds& members, const Spacing& spacing) {
    FamilyChart chart{{}, {}, {0, 0}};
    for (const MemberId member : members) chart.boxes.push_back({member});
    ChartNodes nodes = nodesOf(family, chart);
    double left = 0;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (!nodes[node].generation) left = GroupLayout(nodes, node).placeFrom(left);
        Box& box = chart.boxes[node];
        box.generation = *nodes[node].generation;
        box.area = {QPointF(nodes[node].x * (spacing.box.width() + spacing.between),
                            box.generation * (spacing.box.height() + spacing.betweenRows)),
                    spacing.box};
        chart.size = chart.size.expandedTo({box.area.right(), box.area.bottom()});
    }
    drawLines(nodes, spacing, chart);
    return chart;
}

}  // namespace likeness::album
