#include "core/people/timeline/order_questions.h"

#include <numeric>

namespace likeness::people {
namespace {

class OrderAsker {
public:
    OrderAsker(const Knowledge& known, const Precedence& precedence, const AgeModel& ages,
               const Lifeline& line)
        : known_(known), table_(known.table), precedence_(precedence), ages_(ages), line_(line) {}

    OrderCandidate ask(int top) {
        checkDates();
        if (line_.isCertain()) return best_;
        const bool wholeLine = top == 0 || top > Lifeline::kMostJoint / 2;
        const Lifeline::Joint joint = line_.joint(wholeLine ? stopsForOrder() : stopsForNewest(top));
        std::vector<int> newestFirst(joint.stops.size());
        std::iota(newestFirst.rbegin(), newestFirst.rend(), 0);

        // Where looks are a poor guide, or it costs only a few more questions, nothing is left to a guess.
        const bool thorough = !known_.options.trustEmbeddings || table_.size() <= 100;
        const double leastChance = thorough ? 0 : wholeLine ? 0.04 : 0.01;
        const int count = countOf(newestFirst);
        std::vector<bool> isOpen(count);
        for (int i = 0; i < (wholeLine ? count : std::min(top, count)); ++i) {
            for (int j = i + 1; j < count; ++j) {
                const int a = newestFirst[i];
                const int b = newestFirst[j];
                if (joint.isSettled(a, b)) continue;
                const double upset = joint.ranking.chanceNewer(b, a);
                if (upset < leastChance) continue;
                const double reach = std::pow(joint.ranking.deviation(a, b), wholeLine ? 1 : 0.5);
                const double gain = std::min(upset, 0.5) * reach + 1e-9;
                if (offer(faceAt(joint.stops[a]), faceAt(joint.stops[b]), static_cast<float>(gain), false))
                    isOpen[j] = true;
            }
        }
        const auto open = static_cast<float>(std::ranges::count(isOpen, true));
        const float unseen =
            wholeLine ? std::max(1.F, static_cast<float>(countOf(line_.order()) - countOf(line_.spine())) /
                                          static_cast<float>(count))
                      : 1;
        best_.open += static_cast<int>(std::ceil(open * unseen * (wholeLine ? 1.5F : 0.7F)));
        return best_;
    }

private:
    /// The clearest face of a stop that can be shown; or kNone.
    Row faceAt(int stop) const {
        Row best = kNone;
        for (const Row row : line_.stop(stop).faces) {
            if (table_[row].missing) continue;
            const auto flaws = [&](Row face) {
                return std::pair(known_.originals[face] != kNone, table_.poorness(face));
            };
            if (best == kNone || flaws(row) < flaws(best)) best = row;
        }
        return best;
    }

    /// Returns whether the pair can be asked.
    bool offer(Row a, Row b, float gain, bool isCheck) {
        if (a == kNone || b == kNone || table_[a].photo == table_[b].photo) return false;
        if (precedence_.wasAsked(table_[a].photo, table_[b].photo)) return false;
        if (gain > best_.gain) best_ = {a, b, gain, isCheck, best_.open};
        return true;
    }

    /// The `chosen` stops in the order of the line.
    std::vector<int> inOrder(const std::unordered_set<int>& chosen) const {
        std::vector<int> stops = line_.order();
        std::erase_if(stops, [&](int stop) { return !chosen.contains(stop); });
        return stops;
    }

    std::vector<int> stopsForNewest(int top) const {
        const std::vector<int>& order = line_.order();
        if (countOf(order) <= Lifeline::kMostJoint) return order;
        std::unordered_set<int> chosen(order.end() - top - 8, order.end());
        std::vector<int> contenders = line_.contenders();
        std::erase_if(contenders, [&](int stop) { return chosen.contains(stop) || faceAt(stop) == kNone; });
        keepHighest(contenders, Lifeline::kMostJoint - countOf(chosen),
                    [&](int stop) { return line_.stop(stop).score; });
        chosen.insert(contenders.begin(), contenders.end());
        return inOrder(chosen);
    }

    /// A long line is sorted against landmarks on its longest known chain, the least asked-about stops first.
    std::vector<int> stopsForOrder() const {
        std::vector<int> loose = line_.order();
        if (countOf(loose) <= Lifeline::kMostJoint) return loose;
        const std::vector<int> spine = line_.spine();
        const std::unordered_set<int> onSpine(spine.begin(), spine.end());
        std::erase_if(loose, [&](int stop) { return onSpine.contains(stop) || faceAt(stop) == kNone; });
        std::vector<int> chosen = spreadOf(spine, 24);
        if (!spine.empty()) chosen.push_back(spine.front());
        keepHighest(loose, Lifeline::kMostJoint - countOf(chosen),
                    [&](int stop) { return -line_.stop(stop).answers; });
        chosen.insert(chosen.end(), loose.begin(), loose.end());
        return inOrder({chosen.begin(), chosen.end()});
    }

    void checkDates() {
        Rows dated;
        for (const int stop : line_.order()) {
            const Row row = faceAt(stop);
            if (row != kNone && known_.originals[row] == kNone &&
                precedence_.standing(table_[row].photo) != Clocks::Standing::Useless)
                dated.push_back(row);
        }
        if (dated.size() < 2) return;
        std::ranges::stable_sort(dated, {}, [&](Row row) { return *table_.photoOf(row).taken; });
        checkCameras(dated);
        checkOutOfKeeping(dated);
        best_.open = best_.gain > 0 ? 1 : 0;
    }

    /// The best test of a clock is a pair that looks years apart, and the wrong way round.
    void checkCameras(const Rows& dated) {
        Rows sample = spreadOf(dated, 16);
        std::unordered_set<std::uint64_t> cameras;
        for (const Row row : dated)
            if (cameras.insert(table_.photoOf(row).camera).second && countOf(sample) < 32)
                sample.push_back(row);
        for (const Row older : sample) {
            for (const Row newer : sample) {
                const FaceTable::Photo& first = table_.photoOf(older);
                const FaceTable::Photo& second = table_.photoOf(newer);
                if (std::pair(*first.taken, older) >= std::pair(*second.taken, newer)) continue;
                if (!precedence_.clocks().wantsTest(first.camera, second.camera)) continue;
                constexpr float kYear = 365.25F * 24 * 3600;
                const float years = static_cast<float>(*second.taken - *first.taken) / kYear;
                const float unlike = std::clamp(
                    1 - known_.metric.closeness(dot(table_.vector(older), table_.vector(newer))), 0.F, 2.F);
                const float reversed = sigmoid(3 * (ages_.score(table_, older) - ages_.score(table_, newer)));
                const bool isFresh = precedence_.instantOf(table_[older].photo) == kNone &&
                                     precedence_.instantOf(table_[newer].photo) == kNone;
                // Photos that are near in time and alike can only be answered with "can't tell".
                if (years < 1 && unlike < 0.7F) continue;
                offer(older, newer, 10 + unlike + reversed + std::min(years, 5.F) / 10 + (isFresh ? 2 : 0),
                      true);
            }
        }
    }

    /// A photo of a photo has a right clock's date, but looks much older than the photos dated before it.
    void checkOutOfKeeping(const Rows& all) {
        constexpr int kAround = 7;
        constexpr float kDeviations = 3;
        Rows dated = all;
        std::erase_if(dated, [&](Row row) {
            return !table_[row].described ||
                   precedence_.standing(table_[row].photo) != Clocks::Standing::Right;
        });
        for (int i = 3; i < countOf(dated); ++i) {
            if (precedence_.instantOf(table_[dated[i]].photo) != kNone) continue;
            Rows before(dated.begin() + std::max(0, i - kAround), dated.begin() + i);
            const auto middle = before.begin() + countOf(before) / 2;
            std::ranges::nth_element(before, middle, {}, [&](Row row) { return ages_.score(table_, row); });
            const float lag = ages_.score(table_, *middle) - ages_.score(table_, dated[i]);
            if (lag > kDeviations * std::sqrt(AgeModel::kNoise)) offer(*middle, dated[i], lag, true);
        }
    }

    const Knowledge& known_;
    const FaceTable& table_;
    const Precedence& precedence_;
    const AgeModel& ages_;
    const Lifeline& line_;
    OrderCandidate best_;
};

}  // namespace

OrderCandidate bestOrderCandidate(const Knowledge& known, const Precedence& precedence, const AgeModel& ages,
                                  const Lifeline& line, int top) {
    return OrderAsker(known, precedence, ages, line).ask(top);
}

}  // namespace likeness::people
