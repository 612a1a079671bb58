#include "core/roads/network/wave.h"

namespace likeness::roads {

Targets::Targets(const Network& network, Anchors anchors, Direction direction)
    : network_(&network),
      anchors_(std::move(anchors)),
      direction_(direction),
      hasEntrances_(network.junctionCount()) {
    for (std::uint32_t target = 0; target < anchors_.size(); ++target) {
        if (!anchors_[target]) continue;
        const Anchor& anchor = *anchors_[target];
        const Link& link = network.links()[anchor.link];
        entrances_.push_back({link.from, target, costOn(link, 0, anchor.along)});
        entrances_.push_back({link.to, target, costOn(link, link.centimetres, anchor.along)});
        hasEntrances_[link.from] = hasEntrances_[link.to] = true;
        islands_.push_back(network.islandOf(anchor));
    }
    std::ranges::sort(entrances_, {}, &Entrance::junction);
    std::ranges::sort(islands_);
}

std::span<const Targets::Entrance> Targets::entrancesAt(std::uint32_t junction) const {
    return std::ranges::equal_range(entrances_, junction, {}, &Entrance::junction);
}

std::size_t Targets::countJoinedTo(const Anchor& anchor) const {
    return std::ranges::equal_range(islands_, network_->islandOf(anchor)).size();
}

Wave::Wave(const Targets& targets, const Anchor& source)
    : targets_(&targets),
      graph_(&targets.network().graph(targets.direction())),
      firstTarget_(static_cast<std::uint32_t>(graph_->size())),
      reached_(firstTarget_ + targets.anchors().size()) {
    const Link& link = targets.network().links()[source.link];
    offer(link.from, targets.costOn(link, source.along, 0));
    offer(link.to, targets.costOn(link, source.along, link.centimetres));
    for (const Targets::Entrance& entrance : targets.entrancesAt(link.from))
        if (const Anchor& target = *targets.anchors()[entrance.target]; target.link == source.link)
            offer(firstTarget_ + entrance.target, targets.costOn(link, source.along, target.along));
}

}  // namespace likeness::roads
