#include "core/people/timeline/ordering.h"

#include "core/people/timeline/photo_years.h"

namespace likeness::people {

void Ordering::facesChanged() {
    evidence_.facesChanged();
    timelines_.facesChanged();
}

void Ordering::refresh() {
    evidence_.update();
    timelines_.refresh();
}

std::vector<Question> Ordering::questions(const std::vector<int>& groups, const Aim& aim, int most) {
    refresh();
    return chooser_.questions(groups, aim, most);
}

Chronology Ordering::chronology() {
    refresh();
    return chronologyOf(evidence_, timelines_);
}

}  // namespace likeness::people
