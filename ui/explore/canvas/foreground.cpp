#include "ui/explore/canvas/foreground.h"

#include "ui/explore/canvas/group_marks.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/road_layer.h"
#include "ui/explore/canvas/space_painter.h"
#include "ui/explore/canvas/workings.h"

namespace likeness::ui::explore {
namespace {

constexpr std::size_t kMostNamedAnswers = 5;
/// A runner-up that is drawn closer than this would hide the best point's mark.
constexpr double kLeastGapToBest = 10;

/// The answer in front, measured against Q as it is now, so that its lines never trail a drag. On roads that
/// would take a search.
std::optional<search::Answer> frontAnswer(const Frame& frame) {
    const Outcome* outcome = frame.findings.outcome(frame.method());
    if (frame.step || !outcome || frame.scene.query.group.empty()) return std::nullopt;
    search::Answer answer = outcome->answers[0];
    if (!frame.scene.contains(answer.row)) return std::nullopt;
    if (frame.scene.roads || frame.findings.scene.roads) return answer;
    answer.support =
        search::supportOf(frame.scene.point(answer.row), frame.scene.query, frame.scene.metric());
    return answer;
}

void paintLinesFrom(QPainter& painter, const Frame& frame, const search::Answer& answer) {
    const Scene& scene = frame.scene;
    const SpacePainter space(painter, frame);
    const search::Point from = scene.point(answer.row);
    const QColor colour = methodColour(frame.method(), frame.palette);
    if (scene.roads || frame.findings.scene.roads)
        return paintRoutes(painter, frame.findings.scene, frame.view, *frame.findings.outcome(frame.method()),
                           colour, frame.palette);
    const bool sums = scene.query.aggregate == search::Aggregate::Sum;
    space.fan(from, scene.query.group, answer.support, colour, sums ? 1.8 : 1.2);
    if (sums) return;
    const auto farthest = std::max_element(answer.support.begin(), answer.support.end(), [&](auto a, auto b) {
        return search::distance(from, scene.query.group[a], scene.metric()) <
               search::distance(from, scene.query.group[b], scene.metric());
    });
    painter.setPen(strokeOf(colour, 3));
    space.line(from, scene.query.group[*farthest]);
}

void paintPins(QPainter& painter, const Frame& frame, std::vector<Caption>& captions, Rows& named) {
    const Scene& scene = frame.scene;
    for (const std::size_t row : scene.pinned) {
        const QPointF pixel = frame.pixelOf(scene.point(row));
        if (!frame.view.rect().contains(pixel)) continue;
        drawPin(painter, pixel, frame.palette);
        if (std::ranges::count(named, row) > 0) continue;
        named.push_back(row);
        const std::optional<double> value = frame.findings.valueAt(row);
        captions.push_back(
            {pixel,
             scene.name(row) + (value ? " · " + headlineText(*value, frame.findings.scene) : QString())});
    }
}

/// A small mark for each other point that a method in the background answers with.
void paintOtherAnswers(QPainter& painter, const Frame& frame) {
    const Outcome* exact = frame.findings.outcome(Method::Exact);
    const Outcome* front = frame.findings.outcome(frame.method());
    if (!exact || frame.step || !frame.display.comparesMethods) return;
    Rows marked{front->answers[0].row};
    for (const Method method : kMethods) {
        const Outcome* outcome = frame.findings.outcome(method);
        if (!outcome || outcome->answers[0].value == exact->answers[0].value) continue;
        const std::size_t row = outcome->answers[0].row;
        if (!frame.scene.contains(row) || std::ranges::count(marked, row) > 0) continue;
        marked.push_back(row);
        const QPointF pixel = frame.pixelOf(frame.scene.point(row));
        if (frame.view.rect().contains(pixel)) drawMethodMark(painter, pixel, 6, method, frame.palette);
    }
}

/// Marks and names the optimum, its runners-up, and the answer of the method in front.
void paintAnswers(QPainter& painter, const Frame& frame, std::vector<Caption>& captions, Rows& named) {
    const Method front = frame.step ? frame.step->method : frame.method();
    std::pair<QImage, QPointF> pictured;
    std::optional<QPointF> bestPixel;
    for (const Method method : kMethods) {
        const Outcome* outcome = frame.findings.outcome(method);
        if (!outcome || (method != front && method != Method::Exact)) continue;
        for (std::size_t rank = 0; rank < (method == Method::Exact ? outcome->answers.size() : 1); ++rank) {
            const search::Answer& answer = outcome->answers[rank];
            if (!frame.scene.contains(answer.row)) continue;
            const QPointF pixel = frame.pixelOf(frame.scene.point(answer.row));
            if (!frame.view.rect().contains(pixel)) continue;
            if (rank == 0) bestPixel = pixel;
            if (rank > 0 && bestPixel && QLineF(*bestPixel, pixel).length() < kLeastGapToBest) continue;
            const bool known = std::find(named.begin(), named.end(), answer.row) != named.end();
            const QImage picture =
                method == front && rank == 0 ? frame.scene.cachedPicture(answer.row) : QImage();
            if (!picture.isNull()) pictured = {picture, pixel};
            const double radius =
                (picture.isNull() ? (rank > 0 ? 6 : 9) : 27) + (known && picture.isNull() ? 5 : 0);
            drawMethodMark(painter, pixel, radius, method, frame.palette);
            if (known) continue;
            named.push_back(answer.row);
            const QString name = frame.scene.name(answer.row);
            QString text = name + " · " + headlineText(answer.value, frame.findings.scene);
            if (rank > 0)
                text = QString::number(rank + 1) +
                       (rank < kMostNamedAnswers && !frame.scene.data->pictures ? ". " + name : "");
            captions.push_back({pixel, text, radius + 6, rank == 0});
        }
    }
    painter.drawImage(thumbnailAt(pictured.second), pictured.first);
}

}  // namespace

void paintForeground(QPainter& painter, const Frame& frame, const PointLayer* points) {
    painter.setFont(frame.font);
    const std::vector<Caption> workings = paintWorkings(painter, frame);
    const std::optional<search::Answer> answer = frontAnswer(frame);
    if (answer && frame.shows(Layer::Lines)) paintLinesFrom(painter, frame, *answer);
    paintOtherAnswers(painter, frame);
    std::vector<Caption> group, captions;
    if (frame.step && frame.scene.query.group.size() > 100)
        painter.setOpacity(0.2);  // or Q would hide the step
    paintGroup(painter, frame, answer ? &answer->support : nullptr, group);
    painter.setOpacity(1);
    Rows named;
    if (!frame.step || frame.step->phase == Step::Phase::Verdict)
        paintAnswers(painter, frame, captions, named);
    paintPins(painter, frame, captions, named);
    if (frame.step && frame.step->phase >= Step::Phase::Neighbour)  // the step names its own candidate
        named.push_back(
            frame.findings.outcome(frame.step->method)->candidates[frame.step->candidate].answer.row);
    captions.insert(captions.end(), workings.begin(), workings.end());
    captions.insert(captions.end(), group.begin(), group.end());

    const Colours colours(frame.palette);
    LabelPlacer labels(painter, frame.view.rect(), colours.paper);
    labels.reserve({0, 0, frame.view.rect().width(), keyBottom(frame)});
    labels.reserve(scaleBarBox(frame));
    std::span<const PointLayer::Dot> fewDots;
    if (points && points->dots().size() <= kMostNamedPoints) fewDots = points->dots();
    for (const PointLayer::Dot& dot : fewDots) labels.reserve({dot.pixel - QPointF(4, 4), QSizeF(8, 8)});
    for (const Caption& caption : captions) labels.reserve({caption.pixel - QPointF(6, 6), QSizeF(12, 12)});
    for (const Caption& caption : captions)
        labels.insist(caption.pixel, caption.gap, caption.text, colours.text, caption.bold);
    for (const PointLayer::Dot& dot : fewDots) {
        if (!frame.scene.contains(dot.row) || std::find(named.begin(), named.end(), dot.row) != named.end())
            continue;
        labels.write(frame.pixelOf(frame.scene.point(dot.row)), frame.scene.data->pictures ? 23 : 9,
                     frame.scene.name(dot.row), colours.quiet);
    }
}

}  // namespace likeness::ui::explore
