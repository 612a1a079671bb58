#include "core/explore/scene/document.h"

namespace likeness::explore {
namespace {

constexpr std::size_t kMostSteps = 500;
constexpr std::size_t kMostHistoryBytes = std::size_t{1} << 30;

/// The memory that `older` holds and does not share with the scene after it.
std::size_t ownBytes(const Scene& older, const Scene& newer) {
    std::size_t numbers = older.query.group.coordinates().size() + older.query.weights.size();
    const Edits& edits = *older.edits;
    if (older.edits != newer.edits)
        numbers += edits.hidden.size() + edits.rows.size() + edits.points.coordinates().size();
    if (older.data != newer.data)
        numbers += 3 * older.data->points->coordinates().size();  // with its indexes
    return numbers * sizeof(double);
}

}  // namespace

void Document::change(const QString& label, Scene scene, int gesture) {
    if (gesture == 0 || gesture != openGesture_) remember(label);
    openGesture_ = gesture;
    scene_ = std::move(scene);
    Q_EMIT changed();
}

void Document::replace(const QString& label, Scene scene) {
    remember(label);
    scene_ = std::move(scene);
    announceReplacement();
}

void Document::reset(Scene scene) {
    past_.clear();
    future_.clear();
    scene_ = std::move(scene);
    announceReplacement();
}

void Document::remember(const QString& label) {
    future_.clear();
    past_.push_back({label, scene_});
    std::size_t kept = 1;
    for (std::size_t bytes = 0; kept < std::min(past_.size(), kMostSteps); ++kept) {
        const std::size_t at = past_.size() - 1 - kept;
        bytes += ownBytes(past_[at].scene, past_[at + 1].scene);
        if (bytes > kMostHistoryBytes) break;
    }
    while (past_.size() > kept) past_.pop_front();
}

void Document::travel(std::deque<Entry>& from, std::deque<Entry>& to) {
    if (from.empty()) return;
    to.push_back({from.back().label, std::move(scene_)});
    scene_ = std::move(from.back().scene);
    from.pop_back();
    announceReplacement();
}

void Document::announceReplacement() {
    openGesture_ = 0;
    Q_EMIT replaced();
    Q_EMIT changed();
}

}  // namespace likeness::explore
