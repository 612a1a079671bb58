#pragma once

#include <optional>
#include <vector>

namespace likeness::people {

struct Arrow {
    int older = 0;
    int newer = 0;
};

/// The nodes 0 to `keys.size()`−1 with every arrow pointing forwards and, where the arrows leave a choice,
/// the lowest key first. Nodes on a cycle, or after one, are left out.
std::vector<int> topologicalOrder(const std::vector<Arrow>& arrows, const std::vector<float>& keys);

/// Sorts arrows by the place of their older end in `order`. One pass over them then carries anything forwards
/// along every path, and one pass in reverse carries it backwards.
void sortAlong(std::vector<Arrow>& arrows, const std::vector<int>& order);

}  // namespace likeness::people
