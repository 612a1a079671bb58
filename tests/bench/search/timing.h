#pragma once

#include <algorithm>
#include <ctime>
#include <numeric>
#include <vector>

namespace likeness::bench {

/// Processor time, which other work on the machine disturbs less than it does the clock.
template <class Work>
double millisecondsOf(const Work& work) {
    const std::clock_t began = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

inline double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace likeness::bench
