#include "core/crowd/theory.h"
#include "core/learn/derivation.h"
#include "core/learn/lesson_text.h"
#include "core/learn/measured_errors.h"
#include "core/learn/published.h"
#include "core/learn/wording.h"
#include "ui/learn/shows.h"
#include "ui/learn/slide.h"

namespace likeness::ui::learn {
namespace {

using crowd::ErrorModel;

lessons::MeasuredErrors errorsToShow(const Frame& frame) {
    const bool classFinished = frame.recording->scene().answers && frame.isFinished();
    return frame.truthShown || classFinished ? lessons::measureErrors(*frame.recording)
                                             : lessons::MeasuredErrors{};
}

Plot voteRiskPlot(const lessons::Recording& recording) {
    const crowd::CostTerm term = crowd::boundTerms(recording.settings(), 1).front();
    Plot plot{.title = QObject::tr("The risk of one vote"),
              .x = {.label = QObject::tr("answers, on average")},
              .y = {.logarithmic = true},
              .emptyText = QObject::tr("No answer is wrong, so no vote is.")};
    if (term.error == 0) return plot;
    for (const crowd::Stopping stopping : {crowd::Stopping::Sequential, crowd::Stopping::Majority}) {
        PlotSeries curve{.name = stopping == crowd::Stopping::Majority ? QObject::tr("fixed majority")
                                                                       : QObject::tr("sequential †"),
                         .style = static_cast<int>(stopping)};
        const int enough = crowd::VoteRule::forRisk(stopping, term.allowedRisk, term.error).lead;
        for (int lead = 1; lead <= enough + 1; lead += 1 + enough / 50) {
            const auto rule = crowd::VoteRule::withLead(stopping, lead, term.error);
            curve.points.push_back({rule.expectedAnswers(term.error), rule.risk(term.error)});
        }
        plot.series.push_back(curve);
    }
    const double longest = plot.series.back().points.back().x;
    plot.series.push_back(
        {QObject::tr("allowed: d"), {{1, term.allowedRisk}, {longest, term.allowedRisk}}, 2, true});
    return plot;
}

teaching::Statement thisRun(const Frame& frame) {
    const int n = frame.items().size();
    const int questions = frame.state.questions;
    QString text = QObject::tr("It has asked %L1 questions about %L2 items, or %L3 an item.")
                       .arg(questions)
                       .arg(n)
                       .arg(1.0 * questions / std::max(1, n), 0, 'f', 1);
    if (frame.items().hasTypes && !frame.truthShown)
        text += QObject::tr(" Its bounds depend on the number of types, which is part of the hidden truth.");
    if (const lessons::MeasuredErrors::Count types = errorsToShow(frame).ofTypes; types.answers > 0)
        text += QObject::tr(" Of %L1 answers on types, %L2 were wrong.").arg(types.answers).arg(types.wrong);
    return {QObject::tr("This run"), text};
}

}  // namespace

Plot errorPlot(const Frame& frame) {
    const lessons::Recording& recording = *frame.recording;
    if (!frame.items().hasValues) return voteRiskPlot(recording);
    const int n = frame.items().size();
    Plot plot{.title = QObject::tr("How often one answer is wrong"),
              .x = {.label = QObject::tr("gap in rank"), .logarithmic = n > 20},
              .y = {.percent = true, .least = 0}};
    const ErrorModel assumed = recording.settings().error;
    std::vector models{assumed};
    for (const ErrorModel& model :
         {ErrorModel::constant(0.2), ErrorModel::linear(), ErrorModel::exponential()})
        if (model.kind() != assumed.kind()) models.push_back(model);
    for (const ErrorModel& model : models) {
        const QString name = lessons::describe(model);
        PlotSeries curve{.name = plot.series.empty() ? QObject::tr("assumed: %1").arg(name) : name,
                         .style = plot.series.empty() ? 0 : static_cast<int>(plot.series.size()) + 1,
                         .reference = true};
        for (int gap = 1; gap < std::max(n, 3); gap += 1 + gap / 32)
            curve.points.push_back({1.0 * gap, model.valueError(gap)});
        plot.series.push_back(curve);
    }
    PlotSeries measured{.name = QObject::tr("the class, with its 95% band"), .style = 1};
    for (const lessons::MeasuredErrors::Count& count : errorsToShow(frame).byGap)
        measured.points.push_back(
            {count.meanGap(), count.error().value, count.error().low, count.error().high});
    // One simulated run has too few answers to show anything but noise.
    if (recording.scene().answers && !measured.points.empty()) plot.series.push_back(measured);
    return plot;
}

slides::Show whyShow(const SharedRecording& recording, bool truthShown) {
    const Frame frame(recording, recording->lastStep(), truthShown);
    const lessons::Lesson lesson = recording->scene().lesson();
    const QString name = lessons::textOf(lesson).name;
    const slides::Page run = stepPage(frame, std::make_shared<ItemPainter>(recording->items()));
    std::vector<slides::Page> pages{{.title = QObject::tr("%1: what was published").arg(name),
                                     .footer = run.footer,
                                     .picture = run.picture,
                                     .statements = lessons::publishedResults(lesson)}};
    pages[0].statements.push_back(thisRun(frame));
    if (frame.items().hasTypes && !frame.truthShown) return slides::showOf(pages);

    const lessons::Derivation derivation = lessons::derive(*recording);
    for (std::size_t index = 0; index < derivation.steps.size(); ++index) {
        // Two steps fill a page, but the lower bound is short enough to be a third.
        if (index % 2 == 0 && index + 1 < derivation.steps.size())
            pages.push_back({.title = QObject::tr("%1: where the numbers come from").arg(name),
                             .footer = run.footer + QObject::tr("  ·  † goes beyond what was published"),
                             .plots = {errorPlot(frame)},
                             .table = derivation.table});
        const lessons::Derivation::Step& step = derivation.steps[index];
        pages.back().statements.push_back({step.heading, (step.given + '\n' + step.working).trimmed()});
    }
    return slides::showOf(pages);
}

}  // namespace likeness::ui::learn
