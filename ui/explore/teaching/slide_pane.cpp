#include "ui/explore/teaching/slide_pane.h"

#include <QAction>
#include <QBoxLayout>
#include <QHideEvent>

#include "core/explore/files/scene_file.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/page.h"
#include "ui/explore/panels/narration.h"
#include "ui/explore/teaching/sampling_fields.h"
#include "ui/explore/teaching/shows.h"

namespace likeness::ui::explore {

SlidePane::SlidePane(Page& page, QWidget* workspace)
    : page_(page),
      stage_(new slides::Stage),
      bar_(new QWidget),
      status_(makeLabel({}, TextStyle::Quiet)),
      exporter_(workspace) {
    setAccessibleName(tr("Slides"));
    makeViewActions(workspace);
    makeExports(workspace);
    makeBar();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(stage_, 1);
    page.narration().addButtons({why_, experiment_, present_});
    connect(&page.document(), &Document::replaced, this, &SlidePane::returnToCanvas);
    connect(&page.document(), &Document::changed, this, [this] {
        if (isVisible()) load(stage_->step());
    });
    connect(&exporter_, &slides::Exporter::reported, this, &SlidePane::report);
    connect(&preparing_, &LatestJob::failed, this,
            [workspace](const QString& why) { showError(workspace, why); });
    hide();
}

void SlidePane::makeViewActions(QWidget* workspace) {
    const auto add = [this](QWidget* owner, const QString& text, const char* key, View view) {
        QAction* action = makeAction(owner, text, QKeySequence(key), [this, view] {
            if (!isVisible() || view != view_ || view == View::Run) return open(view);
            present_->isChecked() ? open(View::Run) : returnToCanvas();
        });
        action->setCheckable(true);
        return action;
    };
    steps_ = add(this, tr("Steps"), "T", View::Run);
    why_ = add(workspace, tr("Why?"), "Shift+W", View::Why);
    why_->setToolTip(tr("The approximation's theorem, and why it holds"));
    experiment_ = add(workspace, tr("Experiment"), "Shift+E", View::Experiment);
    experiment_->setToolTip(tr("Each method's ratio and time, against φ and the group's size"));
    present_ = makeAction(workspace, tr("Present"), Qt::Key_F5, [this] {
        const bool presenting = present_->isChecked();
        if (!isVisible()) open(View::Run);
        setPresenting(presenting);
    });
    present_->setCheckable(true);
    toLecture_ =
        makeAction(workspace, tr("Add to the lecture"), Qt::CTRL | Qt::Key_L, [this] { offerSlide(); });
}

void SlidePane::makeExports(QWidget* workspace) {
    const auto withPage = [this](const QString& suffix, const QString& filter) {
        // The page shares nothing with the window that painting changes.
        if (const auto& page = stage_->view().page())
            exporter_.exportFigure(fileStem() + suffix, filter, *page, present_->isChecked());
    };
    makeAction(this, tr("Export the slide as PNG…"), QKeySequence("Ctrl+E"),
               [withPage] { withPage(".png", tr("PNG pictures (*.png)")); });
    makeAction(this, tr("Export the slide as SVG…"), QKeySequence("Ctrl+Shift+E"),
               [withPage] { withPage(".svg", tr("SVG drawings (*.svg)")); });
    makeAction(this, tr("Export the experiment as CSV…"), QKeySequence("Ctrl+Shift+C"), [this] {
        if (const slides::Show* show = stage_->view().loaded(); show && show->csv)
            exporter_.exportTrials(fileStem(), *show);
    });
    exports_ = {
        makeAction(workspace, tr("Export the steps as a web page…"), QKeySequence("Ctrl+Shift+H"),
                   [this] { exporter_.exportWebPage(fileStem(), deck()); }),
        makeAction(workspace, tr("Export the steps as PDF slides…"), QKeySequence("Ctrl+Shift+F"), [this] {
            const int step =
                isVisible() && view_ == View::Run ? stage_->step() : page_.narration().position();
            preparing_.start(deck().parts.front().make, [this, step](const slides::Show& run) {
                exporter_.exportChosenSteps(fileStem(), deck(), run, std::min(step, run.lastStep));
            });
        })};
}

void SlidePane::makeBar() {
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(10, 7, 10, 7);
    row->setSpacing(4);
    row->addWidget(new ActionButton(
        makeAction(this, tr("Back to the canvas"), Qt::Key_Escape, [this] { returnToCanvas(); })));
    row->addWidget(
        new ActionButton(makeAction(this, tr("Next method"), Qt::Key_D, [this] { chooseNextMethod(); })));
    row->addSpacing(14);
    row->addWidget(new SamplingFields(page_.document(), stage_));
    row->addSpacing(14);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(status_, 1);
    for (QAction* action : {steps_, why_, experiment_, present_}) row->addWidget(new ActionButton(action));
}

Workspace::Menus SlidePane::menus() const {
    const Workspace::Menus own = page_.menus();
    return {own.file + exports_, own.edit + QList<QAction*>{nullptr, toLecture_},
            own.view + QList{why_, experiment_, present_}};
}

DisplayedScene SlidePane::shown() const {
    Display display = page_.canvas().frame().display;
    if (isVisible()) display.method = method_;
    return {page_.document().scene(), display};
}

QString SlidePane::fileStem() const {
    const DisplayedScene now = shown();
    return slides::fileStem(
        methodName(Findings{now.scene, {}}.approximationFor(now.display.method), now.scene.query.aggregate));
}

slides::Deck SlidePane::deck() const {
    slides::Deck all{page_.document().scene().title, {}, font()};
    for (const View view : {View::Run, View::Why, View::Experiment})
        if (view != View::Experiment || experiment_->isChecked())
            all.parts.push_back({std::bind_front(showOfScene, shown(), view)});
    return all;
}

void SlidePane::open(View view) {
    const int step = !isVisible() && view == View::Run ? page_.narration().position() : 0;
    method_ = shown().display.method;
    view_ = view;
    load(step);
    takeThePagesPlace(true);
    stage_->setFocus();
}

void SlidePane::load(int step) {
    status_->clear();
    stage_->load(std::bind_front(showOfScene, shown(), view_), step);
}

void SlidePane::returnToCanvas() {
    if (isHidden()) return;
    takeThePagesPlace(false);
    setPresenting(false);
    page_.canvas().setFocus();
}

void SlidePane::takeThePagesPlace(bool taken) {
    // One goes before the other comes, or the window would grow to hold both.
    (taken ? static_cast<QWidget*>(&page_) : this)->hide();
    (taken ? static_cast<QWidget*>(this) : &page_)->show();
    steps_->setChecked(taken && view_ == View::Run);
    why_->setChecked(taken && view_ == View::Why);
    experiment_->setChecked(taken && view_ == View::Experiment);
    // The window's menus would keep the hidden page's keys alive, and they would clash with the pane's.
    for (QAction* action : page_.findChildren<QAction*>())
        action->setShortcutContext(taken ? Qt::WidgetShortcut : Qt::WindowShortcut);
}

void SlidePane::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && present_->isChecked()) setPresenting(false);
}

void SlidePane::setPresenting(bool presenting) {
    present_->setChecked(presenting);
    if (bar_->isHidden() == presenting) return;
    bar_->setHidden(presenting);
    stage_->view().setPresenting(presenting);
    Q_EMIT presentingChanged(presenting);
}

void SlidePane::chooseNextMethod() {
    const Findings none{page_.document().scene(), {}};
    method_ = none.approximationFor(kMethods[static_cast<int>(none.approximationFor(method_)) + 1]);
    load(0);
}

void SlidePane::offerSlide() {
    constexpr std::size_t kMostCoordinates = 400'000;
    const DisplayedScene now = shown();
    if (now.scene.roads)
        return showError(window(), tr("A slide cannot hold roads. Export the figure instead."));
    if (!now.scene.isSearchable() || now.scene.size() * now.scene.dimension() > kMostCoordinates)
        return showError(window(),
                         tr("A slide needs points in P and in Q, and holds at most %L1 coordinates.")
                             .arg(kMostCoordinates));
    const View view = isVisible() ? view_ : page_.narration().isStepping() ? View::Run : View::Picture;
    Q_EMIT slideOffered(
        {.title = isVisible() && stage_->view().page() ? stage_->view().page()->title : now.scene.title,
         .source = teaching::Slide::Source::Explore,
         .view = view,
         .scene = sceneToObject(now)});
    report(tr("Added to the lecture, which Ctrl+4 shows."));
}

void SlidePane::report(const QString& message) {
    isVisible() ? status_->setText(message) : page_.showBriefly(message);
}

void SlidePane::showSlide(const teaching::Slide& slide) {
    page_.opener().openPreset({{}, slide.title, [scene = slide.scene](const std::stop_token& stop) {
                                   return sceneFromObject(scene, stop);
                               }});
}

}  // namespace likeness::ui::explore
