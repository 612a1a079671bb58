#include "ui/explore/page.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QScrollArea>

#include "ui/common/action_button.h"
#include "ui/explore/panels/layer_bar.h"
#include "ui/explore/panels/narration.h"
#include "ui/explore/panels/side_panel.h"
#include "ui/explore/panels/tool_bar.h"
#include "ui/explore/panels/trip_panel.h"

namespace likeness::ui::explore {
namespace {

ActionButton* makeShortButton(QAction* action, const QString& text, ActionButton::Look look) {
    action->setIconText(text);
    return new ActionButton(action, look);
}

}  // namespace

Page::Page(QWidget* parent)
    : QWidget(parent),
      opener_(document_, this),
      roads_(document_, opener_, this),
      saver_(this),
      canvas_(new Canvas(document_)),
      places_(std::make_unique<PlaceActions>(document_, *canvas_, this)),
      tools_(new ToolBar(*canvas_)),
      layers_(new LayerBar),
      trips_(new TripPanel(*canvas_)),
      narration_(new Narration),
      side_(new SidePanel(document_, *canvas_, *places_, roads_)) {
    makeEditActions();
    auto* scroller = new QScrollArea;
    scroller->setWidget(side_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(fontMetrics().height() * 21);

    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(canvas_, 1);
    left->addLayout(makeViewRow());
    left->addWidget(trips_);
    left->addWidget(narration_);
    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addLayout(left, 1);
    body->addWidget(scroller);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 7, 10, 4);
    column->setSpacing(7);
    column->addLayout(makeTopRow());
    column->addLayout(body, 1);
    makeSaveActions();
    connectParts();

    const DisplayedScene first = presets().front().make({});
    document_.reset(first.scene);
    adopt(&first.display);
}

// These refer to the document, which would otherwise go before them.
Page::~Page() {
    delete side_;
    places_.reset();
    delete canvas_;
}

QLayout* Page::makeTopRow() {
    using enum ActionButton::Look;
    QAction* open = makeAction(this, tr("&Open points or a scene…"), Qt::CTRL | Qt::Key_O,
                               [this] { opener_.askForFile(PointRole::Data); });
    QAction* openQuery = makeAction(this, tr("Open query &points…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                    [this] { opener_.askForFile(PointRole::Query); });
    QAction* blank = makeAction(this, tr("&New scene"), Qt::CTRL | Qt::Key_N, [this] {
        opener_.cancel();
        Scene scene;
        scene.title = tr("New scene");
        document_.replace(scene.title, scene);
        adopt(nullptr);
    });
    QAction* generate =
        makeAction(this, tr("&Generate points…"), Qt::Key_G, [this] { opener_.askForRecipe(); });

    auto* examples = new QMenu(tr("&Examples"), this);
    QString group;
    for (const Preset& preset : presets()) {
        if (std::exchange(group, preset.group) != preset.group) examples->addSection(group);
        examples->addAction(preset.name, this, [this, preset] { opener_.openPreset(preset); });
    }
    examples->addActions({generate, blank});
    auto* examplesButton = new ActionButton(makeAction(this, tr("Examples"), Qt::Key_E, {}));
    connect(examplesButton->defaultAction(), &QAction::triggered, this, [examples, examplesButton] {
        examples->popup(examplesButton->mapToGlobal(examplesButton->rect().bottomLeft()));
    });
    menus_.file = {blank,
                   open,
                   openQuery,
                   opener_.typeGroup,
                   roads_.open,
                   roads_.remove,
                   roads_.chooseCandidates,
                   places_->openBackdrop,
                   places_->removeBackdrop,
                   examples->menuAction(),
                   nullptr};

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(examplesButton);
    row->addWidget(makeShortButton(open, tr("Open"), Plain));
    row->addWidget(makeShortButton(openQuery, tr("Open Q"), Plain));
    row->addWidget(new ActionButton(opener_.typeGroup));
    row->addSpacing(14);
    row->addWidget(tools_);
    row->addStretch();
    row->addWidget(makeShortButton(undo_, tr("Undo"), Quiet));
    return row;
}

QLayout* Page::makeViewRow() {
    QAction* fit = makeAction(this, tr("Fit &everything"), Qt::Key_F,
                              [this] { canvas_->fit(canvas_->frame().extent()); });
    QAction* fitGroup = makeAction(this, tr("Fit the &query"), Qt::Key_Z, [this] { fitQuery(); });
    QAction* zoomIn = makeAction(this, tr("Zoom &in"), {}, [this] { canvas_->zoom(1.5); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* zoomOut = makeAction(this, tr("Zoom &out"), Qt::Key_Minus, [this] { canvas_->zoom(1 / 1.5); });
    menus_.view = layers_->actions() + QList<QAction*>{trips_->toggleAction(),
                                                       nullptr,
                                                       fit,
                                                       fitGroup,
                                                       zoomIn,
                                                       zoomOut,
                                                       nullptr,
                                                       side_->methods().unfoldAction(),
                                                       narration_->startAction()};

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(layers_);
    row->addWidget(new ActionButton(trips_->toggleAction(), ActionButton::Look::Quiet));
    row->addStretch();
    row->addWidget(makeShortButton(fit, tr("Fit all"), ActionButton::Look::Quiet));
    row->addWidget(makeShortButton(fitGroup, tr("Fit Q"), ActionButton::Look::Quiet));
    return row;
}

void Page::makeSaveActions() {
    const auto add = [this](const QString& text, const char* key, Saver::Product product) {
        menus_.file << makeAction(this, text, QKeySequence(key), [this, product] {
            Frame frame = canvas_->frame();
            if (!solver_.isCurrent()) {
                frame.findings = {frame.scene, {}};
                frame.step.reset();
            }
            saver_.askForPath(product, frame);
        });
        return menus_.file.last();
    };
    add(tr("&Save the scene…"), "Ctrl+S", Saver::Product::Scene);
    QAction* figure = add(tr("E&xport the figure as PNG or SVG…"), "Ctrl+E", Saver::Product::Picture);
    QAction* report = add(tr("Export the &report as CSV…"), "Ctrl+Shift+E", Saver::Product::Report);
    add(tr("Export the &methods' results as CSV…"), "Ctrl+Shift+M", Saver::Product::Results);
    add(tr("Export the p&laces as GeoJSON…"), "Ctrl+Shift+L", Saver::Product::Places);
    add(tr("Export P as CSV…"), "Ctrl+Shift+D", Saver::Product::Data);
    add(tr("Export Q as CSV…"), "Ctrl+Shift+G", Saver::Product::Query);
    figure->setIconText(tr("Figure"));
    report->setIconText(tr("CSV"));
    for (QAction* action : {report, figure, places_->rename}) trips_->offer(action);
}

void Page::makeEditActions() {
    undo_ = makeAction(this, {}, Qt::CTRL | Qt::Key_Z, [this] { document_.undo(); });
    redo_ = makeAction(this, {}, {}, [this] { document_.redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QAction* erase =
        makeAction(this, tr("&Delete the selection"), {}, [this] { canvas_->edit().deleteSelection(); });
    erase->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    menus_.edit = {
        undo_,
        redo_,
        nullptr,
        makeAction(this, tr("Select &all"), Qt::CTRL | Qt::Key_A, [this] { canvas_->edit().selectAll(); }),
        makeAction(this, tr("Select the &next point"), Qt::Key_J,
                   [this] {
                       if (const auto hit = canvas_->edit().selectNext()) canvas_->pointOut(*hit);
                       canvas_->setFocus();
                   }),
        erase,
        nullptr,
        places_->find,
        places_->filter,
        places_->pin,
        places_->unpinAll,
        places_->weigh,
        places_->rename};
    makeAction(this, tr("Cancel, stop stepping or deselect"), Qt::Key_Escape, [this] { escape(); });
}

void Page::connectParts() {
    connect(&document_, &Document::changed, this, &Page::followDocument);
    connect(&solver_, &Solver::updated, this, &Page::showFindings);
    connect(&solver_, &Solver::failed, this, &Page::showBriefly);
    connect(places_.get(), &PlaceActions::noticed, this, &Page::showBriefly);
    connect(places_.get(), &PlaceActions::filtered, this, [this] { awaitsAnswers_ = true; });
    connect(layers_, &LayerBar::changed, this, &Page::followDisplay);
    connect(narration_, &Narration::changed, this, &Page::followDisplay);
    connect(side_->methods().unfoldAction(), &QAction::triggered, this, &Page::showFindings);
    connect(&side_->methods(), &MethodsPanel::methodChosen, this, [this](Method method) {
        method_ = method;
        showFindings();
    });

    connect(&opener_, &Opener::opened, this, &Page::adopt);

    noticeEnd_.setSingleShot(true);
    noticeEnd_.setInterval(3000);
    connect(&noticeEnd_, &QTimer::timeout, canvas_, [this] { canvas_->setNotice({}); });
    connect(&opener_, &Opener::busyChanged, canvas_, [this](const QString& activity) {
        noticeEnd_.stop();
        canvas_->setNotice(activity.isEmpty() ? activity : tr("%1  Esc cancels.").arg(activity));
    });
    connect(&saver_, &Saver::started, canvas_, [this](const QString& path) {
        noticeEnd_.stop();
        canvas_->setNotice(tr("Saving %1…").arg(QFileInfo(path).fileName()));
    });
    connect(&saver_, &Saver::sceneSaved, this, [this](const Scene& scene) { lastKept_ = scene; });
    connect(&saver_, &Saver::finished, this, [this](const QString& path, bool saved) {
        showBriefly(saved ? tr("Saved %1").arg(QFileInfo(path).fileName()) : QString());
    });
}

bool Page::hasUnsavedPoints() const {
    const Scene& scene = document_.scene();
    return scene.data->points != lastKept_.data->points || scene.edits != lastKept_.edits ||
           scene.query.group != lastKept_.query.group || scene.query.weights != lastKept_.query.weights;
}

void Page::open(const QString& path) {
    const Scene& scene = document_.scene();
    const bool awaitsQuery = hasOwnData(scene) && scene.query.group.empty();
    opener_.openFile(path, awaitsQuery ? PointRole::Query : PointRole::Data);
}

Tracing Page::wantedTracing() const {
    const Layers layers = layers_->layers();
    return {narration_->isStepping() || layers.testFlag(Layer::Candidates), layers.testFlag(Layer::Boxes)};
}

void Page::followDocument() {
    undo_->setText(tr("&Undo %1").arg(document_.undoLabel()).trimmed());
    redo_->setText(tr("&Redo %1").arg(document_.redoLabel()).trimmed());
    undo_->setEnabled(!document_.undoLabel().isEmpty());
    redo_->setEnabled(!document_.redoLabel().isEmpty());
    const search::Aggregate aggregate = document_.scene().query.aggregate;
    if (std::exchange(aggregate_, aggregate) != aggregate) layers_->suit(aggregate);
    layers_->enableFor(document_.scene());
    awaitsAnswers_ = false;
    tracing_ = wantedTracing();
    solver_.solve(document_.scene(), tracing_);
}

void Page::followDisplay() {
    const Tracing wanted = wantedTracing();
    if ((wanted.candidates && !tracing_.candidates) || (wanted.boxes && !tracing_.boxes)) followDocument();
    showFindings();
}

void Page::showFindings() {
    const Findings& findings = solver_.findings();
    narration_->showFindings(findings, method_);
    canvas_->setFindings(findings, {layers_->layers(), method_, side_->methods().isUnfolded()},
                         narration_->step());
    side_->showFindings(findings, method_);
    trips_->showFindings(findings);
    if (solver_.isCurrent() && findings.outcome(Method::Exact) && std::exchange(awaitsAnswers_, false))
        fitQuery();
}

void Page::adopt(const Display* display) {
    const Scene& scene = document_.scene();
    if (lastKept_.data->example && !scene.data->example) layers_->setLayers(Display().layers);
    if (scene.isOnGlobe() != lastKept_.isOnGlobe()) trips_->toggleAction()->setChecked(scene.isOnGlobe());
    if (scene.data->points == lastKept_.data->points)  // only Q was opened, so edits of P stay unsaved
        lastKept_.query = scene.query;
    else
        lastKept_ = scene;
    if (display) {
        layers_->setLayers(display->layers);
        if (display->method != Method::Exact) side_->methods().setUnfolded(true);
        method_ = display->method;
    }
    if (scene.size() == 0)
        tools_->choose(Tool::Spray, PointRole::Data);
    else
        tools_->choose(scene.query.group.empty() ? Tool::Add : Tool::Move, PointRole::Query);
    followDisplay();
    canvas_->fit(canvas_->frame().extent());
    awaitsAnswers_ = !display && scene.queryFromFile;
    if (awaitsAnswers_) fitQuery();
}

void Page::fitQuery() {
    if (!document_.scene().query.group.empty()) canvas_->fit(canvas_->frame().queryExtent());
}

void Page::showBriefly(const QString& notice) {
    canvas_->setNotice(notice);
    noticeEnd_.start();
}

void Page::escape() {
    if (opener_.isBusy())
        opener_.cancel();
    else if (narration_->isStepping())
        narration_->stop();
    else
        canvas_->edit().forget();
    canvas_->setFocus();
}

}  // namespace likeness::ui::explore
