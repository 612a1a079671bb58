#include "ui/explore/opener.h"

#include <QAction>
#include <QFileDialog>
#include <QSettings>

#include "core/common/tables/columns.h"
#include "core/explore/files/group_file.h"
#include "core/explore/files/scene_file.h"
#include "core/explore/places/typed_places.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/dialogs/column_dialog.h"
#include "ui/explore/dialogs/generator_dialog.h"
#include "ui/explore/dialogs/namesakes_dialog.h"
#include "ui/explore/dialogs/typing_dialog.h"

namespace likeness::ui::explore {
namespace {

DisplayedScene sceneOfPictures(const PicturePoints& pictures, const std::stop_token& stop) {
    search::PointSet points(std::max(1, pictures.dimensions),
                            {pictures.coordinates.begin(), pictures.coordinates.end()});
    Rows group;
    for (const int row : pictures.query)
        if (row >= 0 && std::cmp_less(row, points.size()) && group.size() < kMostQueryPoints)
            group.push_back(row);

    auto data =
        std::make_shared<DataSet>(std::move(points), search::Metric::Euclidean, search::PointSet(), stop);
    for (const QString& label : pictures.labels) data->labels.append(label);
    if (pictures.picture) data->pictures = std::make_unique<Pictures>(pictures.picture);
    data->featured = group;

    Scene scene(data);
    scene.title = pictures.title;
    scene.about = QObject::tr(
        "Similar pictures lie close together. The answers are the pictures most like the "
        "nearest φ of those marked with a cross. Zoom in to see more.");
    scene.query = {data->points->subset(group), search::Aggregate::Sum, 0.5};
    for (const std::size_t row : group) scene.queryLabels << data->labels[row];
    scene.answers = 5;
    return {scene, {Layer::Lines}};
}

}  // namespace

Opener::Opener(Document& document, QWidget* window)
    : typeGroup(makeAction(window, tr("&Type the group's places…"), Qt::CTRL | Qt::Key_T,
                           [this] { askForGroup(); })),
      document_(document),
      window_(window) {
    typeGroup->setIconText(tr("Cities"));
    typeGroup->setToolTip(tr("Type where the members start, and find the best town to meet in"));
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        Q_EMIT busyChanged({});
        showError(window_, message);
    });
}

void Opener::cancel() {
    job_.cancel();
    Q_EMIT busyChanged({});
}

void Opener::load(const QString& name, const std::function<DisplayedScene(const std::stop_token&)>& make) {
    run(tr("Opening %1…").arg(name), make, [this](const DisplayedScene& shown) {
        document_.replace(tr("Open"), shown.scene);
        Q_EMIT opened(&shown.display);
    });
}

void Opener::askForFile(PointRole role) {
    const bool query = role == PointRole::Query;
    const QString points = "*.csv *.tsv *.txt *.dat *.xy *.xyz *.tsp *.geojson *.json *.npy *.xlsx";
    const QString filter = query
                               ? tr("Point files (%1)").arg(points)
                               : tr("Point files and scenes (%1 *.%2 *.osm *.pbf)").arg(points, kSceneSuffix);
    auto* dialog = new QFileDialog(window_, query ? tr("Open query points") : tr("Open points or a scene"),
                                   lastFolder(), filter + ";;" + tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this, role](const QString& path) {
        rememberFolderOf(path);
        openFile(path, role);
    });
    dialog->open();
}

void Opener::openFile(const QString& path, PointRole role) {
    const QString name = QFileInfo(path).fileName();
    if (isSceneFile(path))
        return load(name, [path](const std::stop_token& stop) { return loadScene(path, stop); });
    if (roads::isExtractFile(path)) return Q_EMIT roadsChosen(path);
    const auto read = [path, scene = document_.scene()](const std::stop_token& stop) {
        const Source source = tables::openPointSource(path, stop);
        const QStringList axes = hasOwnData(scene) ? scene.data->axes : QStringList{"lon", "lat"};
        const Gazetteer gazetteer = gazetteerForQuery(scene);
        const bool mayNamePlaces =
            source->rowCount <= kMostQueryPoints &&
            lacksCoordinates(*source, axes, gazetteer.points.dimension(), weightColumnOf(*source, axes));
        return std::pair(source, mayNamePlaces ? gazetteer.placeColumn(*source, stop).value_or(-1) : -1);
    };
    run(tr("Reading %1…").arg(name), read, [this, role](const std::pair<Source, int>& file) {
        const bool onlyNames = file.second >= 0 && tables::measuredColumns(*file.first).size() < 2;
        askForColumns(file.first, onlyNames ? PointRole::Query : role, file.second);
    });
}

void Opener::askForColumns(const Source& source, PointRole role, int placeColumn) {
    auto* dialog = new ColumnDialog(source, document_.scene(), role, placeColumn, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, source] {
        dialog->choice().placeColumn >= 0 ? lookUpPlaces(source, dialog->choice(), false)
                                          : importFile(source, dialog->choice());
    });
    dialog->open();
}

void Opener::askForGroup() {
    auto* dialog = new TypingDialog(document_.scene(), typed_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        typed_ = dialog->text();
        reportingErrors(window_, [this] {
            const Source typed = typedPlaces(typed_);
            lookUpPlaces(typed,
                         {.role = PointRole::Query,
                          .columns = {},
                          .weightColumn = typed->columnCount() > 1 ? 1 : -1,
                          .placeColumn = 0},
                         true);
        });
    });
    dialog->open();
}

void Opener::lookUpPlaces(const Source& source, const ImportChoice& choice, bool namesWereShown) {
    const std::shared_ptr<const DataSet> data = document_.scene().data;
    const auto lookUp = [=, scene = document_.scene()](const std::stop_token& stop) {
        return gazetteerForQuery(scene).match(*source, choice.placeColumn, stop);
    };
    run(tr("Looking up the places…"), lookUp, [=, this](std::vector<NamedPlace> places) {
        if (document_.scene().data != data) return;
        QSet<QString> unsettled;
        for (const NamedPlace& place : places)
            if (!place.isSettled()) unsettled << place.name;
        const qsizetype open = unsettled.size();
        if (open > NamesakesDialog::kMostQuestions)
            return showError(window_, tr("%1 names mean no place, or several. Add a column that tells "
                                         "them apart, such as country, or give coordinates.")
                                          .arg(open));
        auto* dialog = new NamesakesDialog(std::move(places), window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, source, chosen = choice]() mutable {
            chosen.places = dialog->chosen();
            importFile(source, chosen);
        });
        open > 0 || !namesWereShown ? dialog->open() : dialog->accept();
    });
}

void Opener::importFile(const Source& source, const ImportChoice& choice) {
    rework(tr("Opening %1…").arg(QFileInfo(source->path).fileName()),
           [source, choice](const Scene& scene, const std::stop_token& stop) {
               return importPoints(scene, source, choice, stop);
           });
}

void Opener::rework(const QString& activity, const Change& change) {
    run(
        activity,
        [current = document_.scene(), change](const std::stop_token& stop) { return change(current, stop); },
        [this](Scene scene) {
            document_.replace(tr("Open"), std::move(scene));
            Q_EMIT opened(nullptr);
        });
}

void Opener::openPreset(const Preset& preset) {
    load(tr("“%1”").arg(preset.name), preset.make);
}

void Opener::askForRecipe() {
    auto* dialog = new GeneratorDialog(recipe_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { openRecipe(dialog->recipe()); });
    dialog->open();
}

void Opener::openRecipe(const Recipe& recipe) {
    recipe_ = recipe;
    load(tr("%L1 points").arg(recipe.dataPoints),
         [recipe](const std::stop_token& stop) { return generate(recipe, stop); });
}

void Opener::openPictures(const PicturePoints& pictures) {
    load(pictures.title, [pictures](const std::stop_token& stop) { return sceneOfPictures(pictures, stop); });
}

QString lastFolder() {
    return QSettings().value("explore/folder").toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("explore/folder", QFileInfo(path).absolutePath());
}

}  // namespace likeness::ui::explore
