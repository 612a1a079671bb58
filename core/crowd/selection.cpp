#include "core/crowd/selection.h"

#include <algorithm>
#include <cmath>

namespace likeness::crowd {
namespace {

/// Where in a sample to aim: at the target, pushed towards the middle so that it ends in the smaller part.
int rankInSample(int rank, int size, int sampleSize) {
    const double position = (rank + 0.5) / size;
    const double push = (0.5 - position) * std::sqrt(sampleSize) / 2;
    return std::clamp(static_cast<int>(position * sampleSize + push), 0, sampleSize - 1);
}

}  // namespace

Task<Items> selectRank(Session& session, Items items, int rank, VoteRule rule) {
    int first = 0;
    int last = static_cast<int>(items.size());
    while (last - first > 1) {
        Items open(items.begin() + first, items.begin() + last);
        session.random().shuffle(open);
        const int size = last - first;
        const int sampleSize = size < 6 ? 1 : static_cast<int>(std::sqrt(size)) | 1;
        const int aim = rankInSample(rank - first, size, sampleSize);
        Task<Items> choice = selectRank(session, Items(open.begin(), open.begin() + sampleSize), aim, rule);
        const Items sample = co_await choice;
        const Item pivot = sample[aim];

        // Sides are drawn at random, so that ties split evenly even where they all get the same answer.
        Poll poll(session, Purpose::Median, rule);
        for (int other = sampleSize; other < size; ++other) {
            const bool pivotLeft = session.random().chance(0.5);
            poll.add(pivotLeft ? pivot : open[other], pivotLeft ? open[other] : pivot);
        }
        co_await poll;

        Items lesser(sample.begin(), sample.begin() + aim);
        Items greater(sample.begin() + aim + 1, sample.end());
        for (int other = sampleSize; other < size; ++other)
            (poll.winner(other - sampleSize) == pivot ? lesser : greater).push_back(open[other]);
        const int pivotRank = first + static_cast<int>(lesser.size());
        std::copy(lesser.begin(), lesser.end(), items.begin() + first);
        items[pivotRank] = pivot;
        std::copy(greater.begin(), greater.end(), items.begin() + pivotRank + 1);
        if (rank <= pivotRank) last = pivotRank;
        if (rank >= pivotRank) first = pivotRank + 1;
    }
    co_return items;
}

}  // namespace likeness::crowd
