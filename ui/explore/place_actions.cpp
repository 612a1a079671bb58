#include "ui/explore/place_actions.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/dialogs/filter_dialog.h"
#include "ui/explore/dialogs/find_dialog.h"
#include "ui/explore/opener.h"

namespace likeness::ui::explore {
namespace {

constexpr double kLargestTypedWeight = 1e9;

void openAndForget(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// The point whose card is shown, or else the selection.
Rows rowsMeant(const Canvas& canvas, PointRole role) {
    if (canvas.hover() && canvas.hover()->role == role) return {canvas.hover()->row};
    return role == PointRole::Data ? canvas.editor().selection().data : canvas.editor().selection().query;
}

}  // namespace

PlaceActions::PlaceActions(Document& document, Canvas& canvas, QWidget* page)
    : find(makeAction(page, tr("&Find a place…"), Qt::CTRL | Qt::Key_F, [this] { askForPlace(); })),
      filter(makeAction(page, tr("F&ilter the candidates…"), Qt::Key_I, [this] { askForFilter(); })),
      pin(makeAction(page, tr("&Pin or unpin the point"), Qt::Key_K, [this] { togglePin(); })),
      unpinAll(
          makeAction(page, tr("Unpin a&ll"), Qt::SHIFT | Qt::Key_K,
                     [this] { document_.edit(tr("Unpin"), [](Scene& scene) { scene.pinned.clear(); }); })),
      weigh(makeAction(page, tr("&Weigh the query point…"), Qt::Key_W, [this] { askForWeight(); })),
      rename(makeAction(page, tr("Title and na&mes…"), Qt::Key_F2, [this] { askForNames(); })),
      openBackdrop(
          makeAction(page, tr("Open a &backdrop…"), Qt::CTRL | Qt::Key_B, [this] { askForBackdrop(); })),
      removeBackdrop(makeAction(
          page, tr("Remove the backdrop"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
          [this] { document_.edit(tr("Backdrop"), [](Scene& scene) { scene.backdrop.reset(); }); })),
      document_(document),
      canvas_(canvas),
      page_(page) {
    find->setIconText(tr("Find"));
    find->setToolTip(tr("Find a point of P by its name, and see what it would cost"));
    rename->setIconText(tr("Title"));
    filter->setIconText(tr("Filter"));
    filter->setToolTip(tr("Choose the candidates by the other columns of P's file"));
    for (LatestJob* job : {&filtering_, &reading_})
        connect(job, &LatestJob::failed, this, [page](const QString& message) { showError(page, message); });
    connect(&document, &Document::changed, this, &PlaceActions::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        filtering_.cancel();
        reading_.cancel();
    });
}

void PlaceActions::followDocument() {
    const Scene& scene = document_.scene();
    find->setEnabled(!scene.data->labels.empty());
    filter->setEnabled(scene.data->others.size() > 0);
    unpinAll->setEnabled(!scene.pinned.empty());
    openBackdrop->setEnabled(scene.dimension() == 2);
    removeBackdrop->setEnabled(scene.backdrop != nullptr);
}

void PlaceActions::askForPlace() {
    auto* dialog = new FindDialog(document_.scene(), page_);
    connect(&document_, &Document::replaced, dialog, &QDialog::reject);
    connect(dialog, &FindDialog::pinRequested, this, &PlaceActions::pinAndShow);
    connect(dialog, &FindDialog::queryPointRequested, this, [this](std::size_t row) {
        if (document_.scene().query.group.size() == kMostQueryPoints) return Q_EMIT noticed(tr("Q is full."));
        document_.edit(tr("Add"), [row](Scene& scene) {
            scene.queryLabels.resize(static_cast<qsizetype>(scene.query.group.size()));
            scene.queryLabels << scene.name(row);
            scene.addQuery(scene.gather({row}));
        });
        canvas_.pointOut({PointRole::Query, document_.scene().query.group.size() - 1});
    });
    openAndForget(dialog);
}

void PlaceActions::pinAndShow(std::size_t row) {
    if (std::ranges::count(document_.scene().pinned, row) == 0)
        document_.edit(tr("Pin"), [row](Scene& scene) { scene.togglePin(row); });
    const Frame frame = canvas_.frame();
    if (!frame.view.rect().contains(frame.pixelOf(frame.scene.point(row))) && frame.scene.isSearchable())
        canvas_.fit(frame.queryExtent());
    canvas_.pointOut({PointRole::Data, row});
}

void PlaceActions::togglePin() {
    const Rows rows = rowsMeant(canvas_, PointRole::Data);
    if (rows.empty() || rows.size() > kMostPins)
        return Q_EMIT noticed(
            tr("Point at a point of P, or select up to %1, and then press K.").arg(kMostPins));
    document_.edit(tr("Pin"), [&](Scene& scene) {
        for (const std::size_t row : rows) scene.togglePin(row);
    });
}

void PlaceActions::askForFilter() {
    auto* dialog = new FilterDialog(document_.scene(), page_);
    connect(&document_, &Document::replaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        filtering_.start(
            [data = document_.scene().data, conditions = dialog->conditions()](const std::stop_token& stop) {
                return conditions.empty() ? nullptr
                                          : std::make_shared<const Filter>(
                                                applyConditions(*data->others.source(), conditions, stop));
            },
            [this](const std::shared_ptr<const Filter>& made) {
                document_.edit(tr("Filter"), [&](Scene& scene) { scene.filter = made; });
                Q_EMIT filtered();
            });
    });
    openAndForget(dialog);
}

void PlaceActions::askForWeight() {
    const Rows rows = rowsMeant(canvas_, PointRole::Query);
    if (rows.empty()) return Q_EMIT noticed(tr("Point at a query point, or select some, and then press W."));
    auto* dialog = new QInputDialog(page_);
    dialog->setWindowTitle(tr("Weight"));
    dialog->setLabelText(rows.size() == 1 ? tr("This query point counts as so many:")
                                          : tr("Each of these query points counts as so many:"));
    dialog->setDoubleRange(0, kLargestTypedWeight);
    dialog->setDoubleValue(document_.scene().query.weight(rows[0]));
    connect(&document_, &Document::replaced, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::doubleValueSelected, this, [this, rows](double weight) {
        document_.edit(tr("Weight"), [&](Scene& scene) { scene.setWeight(rows, weight); });
    });
    openAndForget(dialog);
}

void PlaceActions::askForNames() {
    auto* dialog = new QDialog(page_);
    dialog->setWindowTitle(tr("Title and names"));
    auto* title = new QLineEdit(document_.scene().figureTitle);
    title->setAccessibleName(tr("Title"));
    Findings untitled = canvas_.frame().findings;
    untitled.scene.figureTitle.clear();
    title->setPlaceholderText(figureTitle(untitled));
    title->setMinimumWidth(title->fontMetrics().averageCharWidth() * 60);
    auto* data = new QLineEdit(document_.scene().dataTitle);
    auto* query = new QLineEdit(document_.scene().queryTitle);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("The figure's &title"), title);
    form->addRow(makeLabel(tr("The key and the question use these names."), TextStyle::Quiet));
    form->addRow(tr("&P, such as “towns”"), data);
    form->addRow(tr("&Q, such as “offices”"), query);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, title, data, query] {
        document_.edit(tr("Names"), [&](Scene& scene) {
            scene.figureTitle = title->text().simplified();
            scene.dataTitle = data->text().simplified();
            scene.queryTitle = query->text().simplified();
        });
    });
    openAndForget(dialog);
}

void PlaceActions::askForBackdrop() {
    auto* dialog = new QFileDialog(page_, tr("Open borders, coasts or roads"), lastFolder(),
                                   tr("GeoJSON (*.geojson *.json);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        reading_.start(
            [path, onGlobe = document_.scene().isOnGlobe()](const std::stop_token&) {
                return std::make_shared<const Backdrop>(readBackdrop(path, onGlobe));
            },
            [this](const std::shared_ptr<const Backdrop>& read) {
                document_.edit(tr("Backdrop"), [&](Scene& scene) { scene.backdrop = read; });
            });
    });
    openAndForget(dialog);
}

}  // namespace likeness::ui::explore
