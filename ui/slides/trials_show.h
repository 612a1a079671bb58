#pragma once

#include <QDeadlineTimer>
#include <QObject>

#include "ui/slides/show.h"

namespace likeness::ui::slides {

/// The show of an experiment, which fills in as it is taken further. A `Study` is copyable and has
/// advance(stop), trialsDone(), trialsWanted() and csv().
template <class Study>
Show showOfTrials(const Study& study, Page (*pageOf)(const Study&)) {
    const auto isFinished = [](const Study& asked) { return asked.trialsDone() == asked.trialsWanted(); };
    Page page = pageOf(study);
    page.sentence =
        (isFinished(study)
             ? QObject::tr("%L1 runs.").arg(study.trialsDone())
             : QObject::tr("Running: %L1 of %L2 runs.").arg(study.trialsDone()).arg(study.trialsWanted())) +
        QObject::tr(
            " Bands are 95% confidence intervals; any dashed curve is theory; † goes beyond what was "
            "published.");
    Show show = showOf({page});
    show.csv = [study] { return study.csv(); };
    if (isFinished(study)) return show;
    show.further = [=](const std::stop_token& stop) {
        Study more = study;
        const QDeadlineTimer nextRepaint(80);
        do {
            more.advance(stop);
        } while (!isFinished(more) && !nextRepaint.hasExpired() && !stop.stop_requested());
        return showOfTrials(more, pageOf);
    };
    return show;
}

}  // namespace likeness::ui::slides
