#pragma once

#include "core/people/timeline/person_graph.h"

namespace likeness::people {

/// The graph's photos, oldest first. It never breaks a known order. Photos whose order somebody could not
/// tell stay together where they can, and the rest follow `keys`, which has one for each node with faces.
std::vector<int> arranged(const PersonGraph& graph, std::vector<double> keys);

/// `order`, with the photos that the drag lists back as the user left them. Others fit in by what is known.
std::vector<int> asLeftBy(const Drag& drag, const PersonGraph& graph, const FaceTable& table,
                          const std::vector<int>& order);

}  // namespace likeness::people
