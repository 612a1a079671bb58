#include "core/people/timeline/ordering.h"

#include <utility>

#include "core/people/timeline/photo_years.h"

namespace likeness::people {

void Ordering::append(Statement statement) {
    evidence_.append(std::move(statement));
    isFresh_ = false;
}

void Ordering::setLog(std::vector<Statement> log) {
    evidence_.setLog(std::move(log));
    isFresh_ = false;
}

void Ordering::facesChanged() {
    isFresh_ = false;
    evidence_.facesChanged();
    timelines_.facesChanged();
}

void Ordering::refresh() {
    // Each call also catches up on a few people, which a crowd cannot wait for.
    if (std::exchange(isFresh_, true) && evidence_.known().effort.hurried) return;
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
