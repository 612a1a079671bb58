#pragma once

#include "core/search/aggregate.h"

namespace likeness::search::detail {

/// The surroundings of the answers found so far, in which no further answer may lie.
class Exclusion {
public:
    Exclusion(Metric metric, double radius) : metric_(metric), radius_(radius) {}

    void add(Point answer);
    bool covers(Point point) const;
    /// True only where it covers every point of a box of the data's space, or on the globe of unit vectors.
    bool coversBox(Point low, Point high) const;

private:
    Metric metric_;
    double radius_;
    PointSet centres_;
    /// The centres in the space of the boxes.
    PointSet keys_;
};

/// The `top` best answers that lie `apart`, from `findBest(top, exclusion)`. Where they need not lie apart it
/// is called once, and otherwise once for each rank.
template <class FindBest>
std::vector<Answer> answersApart(const PointSet& points, Metric metric, std::size_t top, double apart,
                                 FindBest findBest) {
    Exclusion exclusion(metric, apart);
    if (!(apart > 0) || top <= 1) return findBest(top, exclusion);
    std::vector<Answer> answers;
    while (answers.size() < top) {
        std::vector<Answer> next = findBest(1, exclusion);
        if (next.empty()) break;
        exclusion.add(points[next[0].row]);
        answers.push_back(std::move(next[0]));
    }
    return answers;
}

}  // namespace likeness::search::detail
