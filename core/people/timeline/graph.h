#pragma once

#include <vector>

namespace likeness::people {

struct Arrow {
    int older = 0;
    int newer = 0;
};

/// The nodes 0 to `keys.size()`−1 with every arrow pointing forwards and, where the arrows leave a choice,
/// the lowest key first. Nodes on a cycle, or after one, are left out.
std::vector<int> topologicalOrder(const std::vector<Arrow>& arrows, const std::vector<double>& keys);

/// Sorts arrows by the place of their older end in `order`. One pass over them then carries anything forwards
/// along every path, and one pass in reverse carries it backwards.
void sortAlong(std::vector<Arrow>& arrows, const std::vector<int>& order);

/// Makes `keys` rise along `arrows`, which are sorted as above, and leaves them alone where they already do:
/// each becomes the mean of the highest key behind it and the lowest ahead. NaN is a node without a key.
void makeRising(std::vector<double>& keys, const std::vector<Arrow>& arrows);

}  // namespace likeness::people
