#include "ui/slides/show.h"

#include <QObject>

#include <set>

#include "core/common/io/failure.h"

namespace likeness::ui::slides {

QString stepPosition(int step, int lastStep) {
    return QObject::tr("Step %L1 of %L2").arg(step).arg(lastStep);
}

Page Show::pageFor(int step, Beat beat) const {
    Page page = pageAt(step);
    if (beat == Beat::Question) page.ask(predictions.at(step + 1));
    if (beat == Beat::Answer) page.reveal(predictions.at(step));
    return page;
}

QString Show::position(int step) const {
    return isRun ? stepPosition(step, lastStep)
                 : QObject::tr("Page %1 of %2").arg(step + 1).arg(lastStep + 1);
}

int Show::keyStepAfter(int step) const {
    const auto next = std::ranges::upper_bound(keySteps, step);
    return next == keySteps.end() ? lastStep : *next;
}

int Show::keyStepBefore(int step) const {
    const auto next = std::ranges::lower_bound(keySteps, step);
    return next == keySteps.begin() ? 0 : next[-1];
}

Show showOf(std::vector<Page> pages) {
    const int last = static_cast<int>(pages.size()) - 1;
    return {[pages = std::move(pages)](int step) { return pages[step]; }, last, teaching::everyStep(last)};
}

Show showOf(std::function<Page(int)> pageAt, int lastStep, const std::vector<int>& milestones,
            teaching::Predictions predictions) {
    constexpr int kMostMilestones = 12;
    const std::vector<int> kept = teaching::thinned(milestones, kMostMilestones);
    std::set<int> key(kept.begin(), kept.end());
    key.insert({0, lastStep});
    for (const auto& [step, prediction] : predictions) key.insert({step - 1, step});
    return {.pageAt = std::move(pageAt),
            .lastStep = lastStep,
            .keySteps = {key.begin(), key.end()},
            .predictions = std::move(predictions),
            .isRun = true};
}

Show finished(const ShowMaker& make, const std::stop_token& stop) {
    Show show = make(stop);
    while (show.further && !stop.stop_requested()) show = show.further(stop);
    if (stop.stop_requested()) throw io::Failure(QObject::tr("The export was stopped."));
    return show;
}

}  // namespace likeness::ui::slides
