#include "ui/explore/teaching/shows.h"

#include "core/common/io/failure.h"
#include "core/search_lessons/pseudocode.h"
#include "core/search_lessons/theorems.h"
#include "ui/explore/canvas/figure.h"

namespace likeness::ui::explore {
namespace {

using slides::Ink;

/// The canvas as a slide's picture. Its marks are sized in pixels, so they are zoomed to grow with the
/// slide's type.
slides::Picture pictureOf(const Frame& still, const Extent& extent) {
    return [still, extent](QPainter& painter, const QRectF& area, const QPalette& palette) {
        const double zoom = std::max(1.0, QFontMetricsF(painter.font()).height() / 20);
        Frame frame = still;
        frame.palette = palette;
        frame.font = painter.font();
        frame.font.setPointSizeF(frame.font.pointSizeF() * 0.85 / zoom);
        Camera camera;
        camera.resize((area.size() / zoom).toSize());
        camera.fit(extent, frame.scene.isOnGlobe());
        frame.view = camera.view();
        painter.setClipRect(area);
        painter.translate(area.topLeft());
        painter.scale(zoom, zoom);
        painter.setFont(frame.font);
        paintView(painter, frame);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(palette.color(QPalette::Mid));
        painter.drawRect(frame.view.rect().adjusted(0.5, 0.5, -1, -1));
    };
}

/// The pages of one scene, whose searches have been run.
class SceneSlides {
    Q_DECLARE_TR_FUNCTIONS(SceneSlides)

public:
    SceneSlides(const DisplayedScene& shown, const std::stop_token& stop)
        : frame_{.scene = shown.scene,
                 .findings = {shown.scene, {true, shown.display.layers.testFlag(Layer::Boxes)}},
                 .display = shown.display,
                 .step = {},
                 .view = {},
                 .palette = {},
                 .font = {}},
          method_(frame_.findings.approximationFor(shown.display.method)),
          aggregate_(shown.scene.query.aggregate) {
        const SceneIndex index(shown.scene, stop);
        for (const Method method : {Method::Exact, method_})
            runMethod(frame_.findings, method, index, {}, stop);
        findGeometry(frame_.findings);
        frame_.display.comparesMethods = false;
        steps = stepsOf(frame_.findings, method_);

        constexpr std::size_t kMostPointsAllShown = 1000;
        Frame withBall = frame_;
        if (method_ == Method::Single && aggregate_ == search::Aggregate::Max &&
            isApproximation(shown.display.method))
            withBall.display.layers |= Layer::Ball;
        const Scene& scene = frame_.scene;
        const bool isCrowded = scene.size() + scene.query.group.size() > kMostPointsAllShown;
        extent_ = isCrowded ? frame_.queryExtent() : withBall.extent();
        for (const search::Candidate& tried : findings().outcome(method_)->candidates)
            extent_.include(scene.place(tried.answer.row));
    }

    const Findings& findings() const { return frame_.findings; }

    slides::Page stepPage(int index) const {
        const Step& step = steps[index];
        const Outcome& outcome = *findings().outcome(method_);
        const bool finished = step.phase == Step::Phase::Verdict;
        const auto tried = [&](Step::Phase since) {
            return finished ? outcome.candidates.size() : step.candidate + (step.phase >= since ? 1 : 0);
        };
        Frame frame = frame_;
        frame.step = step;
        slides::Page page = pageOf(frame, method_);
        page.sentence = sentenceFor(findings(), step);
        page.currentLine = lineOf(step, aggregate_);
        if (aggregate_ == search::Aggregate::Max)
            page.key.push_back({"+", Ink::Text, tr("the ball's centre")});
        if (step.iterates > 0) page.key.push_back({"★", Ink::Text, tr("the median, so far")});
        page.key.push_back({"○", Ink::Text, tr("a point that was tried")});
        const search::Candidate* best = bestCandidate(outcome, tried(Step::Phase::Value));
        addCounters(page, best ? &best->answer : nullptr, finished);
        page.tallies = {
            tr("Searches: %1 of %2")
                .arg(countText(tried(Step::Phase::Neighbour)), countText(outcome.candidates.size()))};
        return page;
    }

    slides::Page picturePage() const {
        const Method method = frame_.method();
        slides::Page page = pageOf(frame_, method);
        const search::Answer& answer = findings().outcome(method)->answers[0];
        if (isApproximation(method)) {
            page.sentence = verdictOf(findings(), method);
            addCounters(page, &answer, true);
            return page;
        }
        page.title = frame_.scene.title;
        page.sentence = tr("%1 %2, with %3.")
                            .arg(questionText(frame_.scene), frame_.scene.name(answer.row),
                                 valueText(answer.value, frame_.scene));
        return page;
    }

    std::vector<slides::Page> whyPages() const {
        Frame frame = frame_;
        frame.display.method = method_;
        if (!steps.empty()) frame.step = steps.back();
        const slides::Page run = pageOf(frame, method_);
        const QString name = methodName(method_, aggregate_);
        slides::Page published{.title = tr("%1: what was published").arg(name),
                               .footer = run.footer,
                               .picture = run.picture,
                               .statements = publishedTheorems(method_, aggregate_)};
        slides::Page argument = published;
        const std::optional<double> bound = findings().outcome(method_)->bound;
        published.statements.push_back(
            {tr("This run"), tr("Its ratio is %1, against %2.")
                                 .arg(ratioText(findings().ratio(method_).value_or(1)),
                                      bound ? tr("a bound of %1").arg(ratioText(*bound)) : tr("no bound"))});
        argument.title = tr("%1: why it holds †").arg(name);
        argument.summary =
            tr("Our own argument, for exact neighbours and no weights in flat space. The best point "
               "is $p^*$, its value is $r^*$, and $k = ⌈φ|Q|⌉$ query points count.");
        argument.statements = argumentFor(method_, frame_.scene);
        return {published, argument};
    }

    std::vector<Step> steps;

private:
    slides::Page pageOf(const Frame& frame, Method method) const {
        const Scene& scene = frame_.scene;
        QStringList settings{tr("|P| = %1").arg(countText(scene.candidateCount())),
                             tr("|Q| = %1").arg(countText(scene.query.group.size())),
                             aggregateName(aggregate_), tr("φ = %1").arg(numberText(scene.query.phi))};
        if (scene.beta > 1) settings << tr("β = %1").arg(numberText(scene.beta));
        if (method == Method::Sampled && aggregate_ == search::Aggregate::Sum)
            settings << tr("ε = %1").arg(numberText(scene.epsilon));
        if (method == Method::Sampled) settings << tr("λ = %1").arg(numberText(scene.lambda));
        const QString name = methodName(method, aggregate_);
        return {.title = scene.title.startsWith(name) || scene.title.isEmpty()
                             ? std::max(name, scene.title)
                             : tr("%1: %2").arg(name, scene.title),
                .summary = scene.about,
                .footer = settings.join("  ·  "),
                .picture = pictureOf(frame, extent_),
                .code = pseudocodeOf(method, scene.query),
                .claim = publishedClaim(method, scene.query)};
    }

    /// The optimum stays hidden until the end, since the approximation does not know it either.
    void addCounters(slides::Page& page, const search::Answer* best, bool finished) const {
        const auto add = [&](const QString& name, std::optional<double> value) {
            page.counters.push_back({name, value.value_or(0), value ? valueText(*value, frame_.scene) : "?"});
        };
        const double optimum = findings().outcome(Method::Exact)->answers[0].value;
        const auto times = [&](double factor) {
            return finished ? std::optional(factor * optimum) : std::nullopt;
        };
        add(finished ? tr("The answer") : tr("Best so far"),
            best ? std::optional(best->value) : std::nullopt);
        add(tr("The optimum"), times(1));
        if (const auto bound = findings().outcome(method_)->bound)
            add(tr("Bound: %1 times that").arg(ratioText(*bound)), times(*bound));
    }

    Frame frame_;
    Method method_;
    search::Aggregate aggregate_;
    Extent extent_;
};

}  // namespace

slides::Show showOfScene(const DisplayedScene& shown, teaching::Slide::View view,
                         const std::stop_token& stop) {
    using enum teaching::Slide::View;
    if (shown.scene.roads)
        throw io::Failure(
            QObject::tr("Slides show the published methods, which measure straight lines. Ctrl+Shift+R goes "
                        "back to those."));
    if (view == Experiment) return experimentShow(shown.scene, stop);
    if (!shown.scene.isSearchable()) throw io::Failure(QObject::tr("Slides need points in P and in Q."));
    const auto pages = std::make_shared<const SceneSlides>(shown, stop);
    if (view == Why) return slides::showOf(pages->whyPages());
    if (view == Picture) return slides::showOf({pages->picturePage()});
    const std::vector<Step>& steps = pages->steps;
    if (steps.empty())
        throw io::Failure(
            QObject::tr("There are more than %1 candidates. Choose a sampled method to step through.")
                .arg(countText(kMostTracedCandidates)));
    // The first candidate is shown step by step, and of the others those that improve on it.
    std::vector<int> milestones;
    for (int index = 0; index < std::ssize(steps); ++index) {
        const Step& step = steps[index];
        const bool improves = pages->findings().outcome(step.method)->candidates[step.candidate].improves;
        if (step.candidate == 0 || (step.phase == Step::Phase::Value && (improves || steps.size() < 20)))
            milestones.push_back(index);
    }
    return slides::showOf([pages](int step) { return pages->stepPage(step); },
                          static_cast<int>(steps.size()) - 1, milestones,
                          predictionsOf(pages->findings(), steps));
}

}  // namespace likeness::ui::explore
