#include "ui/learn/theory_slide.h"

#include "core/crowd/theory.h"
#include "core/learn/derivation.h"
#include "core/learn/lesson_text.h"
#include "core/learn/measured_errors.h"
#include "core/learn/wording.h"

namespace likeness::ui::learn {
namespace {

using crowd::ErrorModel;

lessons::MeasuredErrors errorsToShow(const Frame& frame) {
    const bool classFinished = frame.recording->scene().answers && frame.isFinished();
    return frame.truthShown || classFinished ? lessons::measureErrors(*frame.recording)
                                             : lessons::MeasuredErrors{};
}

QString answererOf(const Frame& frame) {
    return frame.recording->scene().answers ? QObject::tr("the class") : QObject::tr("this run");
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

void paintTerms(SlidePainter& slide, const QRectF& area, const std::vector<QStringList>& table) {
    const double pitch = area.height() / static_cast<double>(table.size());
    const double scale = std::min(0.9, pitch / slide.line);
    QRectF row(area.topLeft(), QSizeF(area.width(), pitch));
    for (const QStringList& cells : table) {
        const bool header = &cells == table.data();
        if ((&cells - table.data()) % 2 == 1) slide.painter.fillRect(row, slide.tint(Ink::Quiet, 0.08));
        const double width = area.width() / static_cast<double>(cells.size());
        for (int column = 0; column < cells.size(); ++column)
            slide.writeParagraph(
                {row.left() + column * width, row.top(), width, pitch}, Qt::AlignCenter, cells[column],
                {header ? scale * kSmall : scale, header || column == 0 ? Ink::Quiet : Ink::Text});
        row.translate(0, pitch);
    }
}

void paintSteps(SlidePainter& slide, const QRectF& area,
                const std::vector<lessons::Derivation::Step>& steps) {
    TextLook look{1.1};
    const auto indent = [&] { return slide.line * look.scale * 5.6; };
    const auto heightOf = [&](const lessons::Derivation::Step& step) {
        return std::max(slide.paragraphHeight(area.width() - indent(), step.working, look),
                        slide.paragraphHeight(indent() * 0.92, step.heading, {look.scale, Ink::Text, true})) +
               slide.line * look.scale * 0.6;
    };
    for (; look.scale > 0.5; look.scale *= 0.95) {
        double height = 0;
        for (const lessons::Derivation::Step& step : steps) height += heightOf(step);
        if (height <= area.height()) break;
    }
    QRectF row(area.topLeft(), QSizeF(area.width(), 0));
    for (const lessons::Derivation::Step& step : steps) {
        row = {row.bottomLeft(), QSizeF(area.width(), heightOf(step))};
        slide.writeParagraph({row.topLeft(), QSizeF(indent() * 0.92, row.height())}, Qt::AlignTop,
                             step.heading, {look.scale, Ink::Accent, true});
        slide.writeParagraph(row.adjusted(indent(), 0, 0, 0), Qt::AlignTop, step.working, look);
    }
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

void paintTheorySlide(SlidePainter& slide, const QRectF& page) {
    const Frame& frame = slide.frame;
    const double line = slide.line;
    lessons::Derivation derivation = lessons::derive(*frame.recording, slide.state);
    if (derivation.steps.empty() || (frame.items().hasTypes && !frame.truthShown)) {
        slide.writeParagraph(page, Qt::AlignCenter,
                             derivation.steps.empty()
                                 ? QObject::tr("Fewer than two items need no question.")
                                 : QObject::tr("The bounds depend on the number of types, which is part of "
                                               "the truth. Press T to show it."),
                             {1, Ink::Quiet});
        return;
    }
    if (const lessons::MeasuredErrors::Count types = errorsToShow(frame).ofTypes; types.answers > 0)
        derivation.steps.front().working += QObject::tr(" In %1, %L2 of %L3 such answers were wrong.")
                                                .arg(answererOf(frame))
                                                .arg(types.wrong)
                                                .arg(types.answers);

    slide.writeParagraph({page.topLeft(), QSizeF(page.width(), line * 1.5)}, Qt::AlignVCenter,
                         QObject::tr("%1: where the numbers come from")
                             .arg(lessons::textOf(frame.recording->scene().lesson()).name),
                         {1.35, Ink::Text, true});
    slide.write({page.topLeft(), QSizeF(page.width(), line * 1.5)}, Qt::AlignRight | Qt::AlignVCenter,
                QObject::tr("† goes beyond the published algorithms"), {0.9, Ink::Quiet});
    const QRectF left(page.left(), page.top() + line * 2.2, page.width() * 0.41, page.height() - line * 2.6);
    const double tableHeight =
        std::min(left.height() * 0.42, line * 1.15 * static_cast<double>(derivation.table.size()));
    slide.painter.save();
    QFont small = slide.painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    slide.painter.setFont(small);
    paintPlot(slide.painter, left.adjusted(0, 0, 0, -tableHeight - line * 0.7), errorPlot(frame),
              slide.palette);
    slide.painter.restore();
    paintTerms(slide, left.adjusted(0, left.height() - tableHeight, 0, 0), derivation.table);
    paintSteps(slide, {left.topRight() + QPointF(line * 1.4, 0), page.bottomRight()}, derivation.steps);
}

}  // namespace likeness::ui::learn
