#include "ui/explore/canvas/workings.h"

#include <set>

#include "ui/explore/canvas/space_painter.h"

namespace likeness::ui::explore {
namespace {

constexpr std::size_t kMostCandidatesDrawn = 40;

/// Draws from the findings' own scene, whose rows they refer to.
class WorkingsPainter {
public:
    WorkingsPainter(QPainter& painter, const Frame& frame)
        : painter_(painter),
          frame_(frame),
          findings_(frame.findings),
          scene_(frame.findings.scene),
          colours_(frame.palette),
          space_(painter, frame) {}

    /// Pruned boxes are filled, scanned ones outlined boldly, and those still open are dotted.
    void boxes(const Outcome& exact) {
        using Fate = search::TracedBox::Fate;
        const QRectF area = frame_.view.rect().adjusted(-4, -4, 4, 4);
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setBrush(Qt::NoBrush);
        // Boxes of a plane do not overlap; the shadows of higher ones would fill it many times over.
        const bool fills = scene_.dimension() <= 2;
        const double faint = std::clamp(40.0 / static_cast<double>(exact.boxes.size() + 1), 0.07, 0.8);
        for (const Fate fate : {Fate::Split, Fate::Pruned, Fate::Open, Fate::Scanned}) {
            painter_.setPen(
                fate == Fate::Scanned  ? strokeOf(faded(colours_.text, fills ? 1 : faint), 1)
                : fate == Fate::Open   ? strokeOf(faded(colours_.text, fills ? 1 : faint), 1, Qt::DotLine)
                : fate == Fate::Pruned ? strokeOf(faded(colours_.boxes, fills ? 0.9 : faint), 1)
                                       : strokeOf(faded(colours_.quiet, fills ? 0.25 : faint / 3), 1));
            for (const search::TracedBox& box : exact.boxes) {
                if (box.fate != fate) continue;
                const QRectF shadow = scene_.data->projection.shadow(box.low, box.high);
                const QRectF shown =
                    QRectF(frame_.view.toScreen(shadow.bottomLeft()), frame_.view.toScreen(shadow.topRight()))
                        .adjusted(-0.5, -0.5, 0.5, 0.5) &
                    area;
                if (shown.isEmpty()) continue;
                if (fate == Fate::Pruned && fills) painter_.fillRect(shown, faded(colours_.boxes, 0.14));
                painter_.drawRect(shown);
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void ball(const search::Ball& ball, const QColor& colour) {
        painter_.setPen(strokeOf(colour, 1.8));
        space_.ball(ball);
        for (const std::size_t row : ball.support) space_.ring(scene_.query.group[row], 10);
        const QPointF centre = frame_.pixelOf(ball.centre);
        if (space_.isVisible(centre)) drawPlus(painter_, centre, 6);
        captions.push_back({centre, QObject::tr("centre")});
    }

    void median(std::size_t reached) {
        const search::PointSet& iterates = findings_.geometry->median.iterates;
        painter_.setPen(strokeOf(colours_.median, 1.6));
        for (std::size_t at = 0; at + 1 < reached; ++at) {
            if (QLineF(frame_.pixelOf(iterates[at]), frame_.pixelOf(iterates[reached - 1])).length() < 1)
                break;
            space_.line(iterates[at], iterates[at + 1]);
            space_.ring(iterates[at], 2.5);
        }
        const QPointF last = frame_.pixelOf(iterates[reached - 1]);
        if (!space_.isVisible(last)) return;
        QPolygonF star;
        for (int corner = 0; corner < 10; ++corner)
            star << last + QLineF::fromPolar(corner % 2 == 0 ? 9 : 4, 90 + 36 * corner).p2();
        painter_.setPen(strokeOf(colours_.paper, 1.2));
        painter_.setBrush(colours_.median);
        painter_.drawPolygon(star);
        if (reached == iterates.size()) captions.push_back({last, QObject::tr("median")});
    }

    /// The winner is drawn in full, and of the others as many as can be told apart.
    void candidates(Method method) {
        const Outcome* outcome = findings_.outcome(method);
        if (!outcome || outcome->candidates.empty()) return;
        const QColor colour = methodColour(method, frame_.palette);
        const bool few = outcome->candidates.size() * outcome->candidates[0].answer.support.size() <= 200;
        std::set<std::vector<double>> targets;
        for (const search::Candidate& candidate : outcome->candidates) {
            if (targets.size() == kMostCandidatesDrawn) break;
            if (!targets.insert(candidate.target).second) continue;
            painter_.setPen(strokeOf(faded(colour, 0.75), 1));
            if (candidate.ball) space_.ball(*candidate.ball);
            if (few) subset(candidate, faded(colour, 0.5), 1);
            lookUp(candidate, colour, 1);
        }
        const search::Candidate& best = *bestCandidate(*outcome, outcome->candidates.size());
        painter_.setPen(strokeOf(colour, 1.8));
        if (best.ball) space_.ball(*best.ball);
        if (best.source) subset(best, colour, 1.4);
        lookUp(best, colour, 1.8);
    }

    void step(const Step& step) {
        using enum Step::Phase;
        if (step.phase == Start) return;
        const Outcome& outcome = *findings_.outcome(step.method);
        const search::Candidate& candidate = outcome.candidates[step.candidate];
        const QColor colour = methodColour(step.method, frame_.palette);
        painter_.setPen(strokeOf(faded(colour, 0.6), 1));
        for (std::size_t tried = 0;
             tried < (step.phase == Verdict ? outcome.candidates.size() : step.candidate); ++tried)
            space_.ring(scene_.point(outcome.candidates[tried].answer.row), 7);
        if (const auto* best = bestCandidate(outcome, step.candidate); best && step.phase != Verdict)
            captions.push_back({frame_.pixelOf(scene_.point(best->answer.row)),
                                QObject::tr("best so far: %1").arg(valueText(best->answer.value, scene_)),
                                12});

        painter_.setPen(strokeOf(colours_.text, 1.8));
        if (candidate.source) space_.ring(scene_.query.group[*candidate.source], 14);
        if (candidate.ball && step.phase == Target) subset(candidate, colours_.ball, 1);
        if (candidate.ball) ball(*candidate.ball, colours_.ball);
        if (step.iterates > 0) median(step.iterates);
        if (step.phase == Target) return;

        const search::Point found = scene_.point(candidate.answer.row);
        if (step.phase != Neighbour)
            space_.fan(found, scene_.query.group, candidate.answer.support, colour, 1.8);
        lookUp(candidate, colours_.text, 1.8);
        if (step.phase != Verdict)
            captions.insert(captions.begin(),
                            {frame_.pixelOf(found), scene_.name(candidate.answer.row), 12, true});
    }

    std::vector<Caption> captions;

private:
    /// Without a ball, a candidate's subset is the query points that count for its neighbour.
    void subset(const search::Candidate& candidate, const QColor& colour, double width) {
        if (candidate.ball)
            space_.fan(candidate.target, scene_.query.group, candidate.subset, colour, width);
        else if (candidate.source)
            space_.fan(scene_.point(candidate.answer.row), scene_.query.group, candidate.answer.support,
                       colour, width);
    }

    void lookUp(const search::Candidate& candidate, const QColor& colour, double width) {
        const search::Point found = scene_.point(candidate.answer.row);
        painter_.setPen(strokeOf(colour, width, Qt::DashLine));
        space_.line(candidate.target, found);
        painter_.setPen(strokeOf(colour, width));
        space_.ring(found, 7);
        const QPointF target = frame_.pixelOf(candidate.target);
        if (candidate.ball && space_.isVisible(target)) drawPlus(painter_, target, 4);
    }

    QPainter& painter_;
    const Frame& frame_;
    const Findings& findings_;
    const Scene& scene_;
    Colours colours_;
    SpacePainter space_;
};

}  // namespace

std::vector<Caption> paintWorkings(QPainter& painter, const Frame& frame) {
    WorkingsPainter workings(painter, frame);
    const Findings& findings = frame.findings;
    if (const Outcome* exact = findings.outcome(Method::Exact); exact && frame.shows(Layer::Boxes))
        workings.boxes(*exact);
    if (frame.shows(Layer::Candidates)) workings.candidates(findings.approximationFor(frame.display.method));
    if (findings.geometry && frame.shows(Layer::Ball))
        workings.ball(findings.geometry->ball, Colours(frame.palette).ball);
    if (findings.geometry && frame.shows(Layer::Median))
        workings.median(findings.geometry->median.iterates.size());
    if (frame.step) workings.step(*frame.step);
    return workings.captions;
}

}  // namespace likeness::ui::explore
