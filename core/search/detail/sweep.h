#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <numeric>
#include <span>
#include <thread>
#include <vector>

namespace likeness::search::detail {

inline constexpr std::size_t kBlockRows = 2048;

/// `wanted` may be 0, for one on each core.
inline unsigned threadsFor(std::size_t rows, unsigned wanted) {
    return static_cast<unsigned>(std::clamp<std::size_t>(
        wanted == 0 ? std::thread::hardware_concurrency() : wanted, 1, (rows + kBlockRows - 1) / kBlockRows));
}

/// Deals the rows below `count` out to threads, each of which has its own copy of `state`, and returns the
/// copies. `use(state, rows)` gets a few consecutive rows at a time, and returns whether to go on.
template <class State, class Use>
std::vector<State> sweep(std::size_t count, unsigned threads, const State& state, const Use& use) {
    // Blocks are visited in strides. In file order, sorted data would bring a new best point at every step.
    const std::size_t blocks = (count + kBlockRows - 1) / kBlockRows;
    std::size_t stride = blocks * 5 / 8 + 1;
    while (std::gcd(stride, blocks) != 1) ++stride;

    std::atomic<std::size_t> nextTurn = 0;
    const auto work = [&] {
        State own = state;
        std::array<std::size_t, 64> rows{};
        for (std::size_t turn = nextTurn++; turn < blocks; turn = nextTurn++) {
            const std::size_t begin = turn * stride % blocks * kBlockRows,
                              end = std::min(begin + kBlockRows, count);
            for (std::size_t first = begin; first < end; first += rows.size()) {
                std::iota(rows.begin(), rows.end(), first);
                if (!use(own, std::span(rows).first(std::min(rows.size(), end - first)))) return own;
            }
        }
        return own;
    };
    std::vector<std::future<State>> others(threadsFor(count, threads) - 1);
    for (auto& other : others) other = std::async(std::launch::async, work);
    std::vector<State> states;
    states.reserve(others.size() + 1);
    states.push_back(work());
    for (auto& other : others) states.push_back(other.get());
    return states;
}

}  // namespace likeness::search::detail
