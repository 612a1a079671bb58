#include "ui/explore/opener.h"

#include <QFileDialog>
#include <QSettings>

#include "core/explore/files/group_file.h"
#include "core/explore/files/scene_file.h"
#include "ui/common/labels.h"
#include "ui/explore/dialogs/column_dialog.h"
#include "ui/explore/dialogs/generator_dialog.h"
#include "ui/explore/dialogs/namesakes_dialog.h"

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

Opener::Opener(Document& document, QWidget* window) : document_(document), window_(window) {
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
    Q_EMIT busyChanged(tr("Opening %1…").arg(name));
    job_.start(make, [this](const DisplayedScene& shown) {
        Q_EMIT busyChanged({});
        document_.replace(tr("Open"), shown.scene);
        Q_EMIT opened(&shown.display);
    });
}

void Opener::askForFile(PointRole role) {
    const bool query = role == PointRole::Query;
    const QString points = "*.csv *.tsv *.txt *.dat *.xy *.xyz *.tsp *.geojson *.json *.npy";
    const QString filter = query ? tr("Point files (%1)").arg(points)
                                 : tr("Point files and scenes (%1 *.%2)").arg(points, kSceneSuffix);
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
    Q_EMIT busyChanged(tr("Reading %1…").arg(name));
    const auto read = [path, scene = document_.scene()](const std::stop_token& stop) {
        const Source source = tables::openPointSource(path, stop);
        const QStringList& axes = scene.data->axes;
        const bool mayNamePlaces =
            hasOwnData(scene) && source->rowCount <= kMostQueryPoints &&
            lacksCoordinates(*source, axes, scene.dimension(), weightColumnOf(*source, axes));
        return std::pair(
            source, mayNamePlaces ? scene.data->gazetteer().placeColumn(*source, stop).value_or(-1) : -1);
    };
    job_.start(read, [this, role](const std::pair<Source, int>& file) {
        Q_EMIT busyChanged({});
        askForColumns(file.first, role, file.second);
    });
}

void Opener::askForColumns(const Source& source, PointRole role, int placeColumn) {
    auto* dialog = new ColumnDialog(source, document_.scene(), role, placeColumn, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, source] {
        dialog->choice().placeColumn >= 0 ? lookUpPlaces(source, dialog->choice())
                                          : importFile(source, dialog->choice());
    });
    dialog->open();
}

void Opener::lookUpPlaces(const Source& source, const ImportChoice& choice) {
    Q_EMIT busyChanged(tr("Looking up the places…"));
    const std::shared_ptr<const DataSet> data = document_.scene().data;
    const auto lookUp = [=](const std::stop_token& stop) {
        return data->gazetteer().match(*source, choice.placeColumn, stop);
    };
    job_.start(lookUp, [=, this](std::vector<NamedPlace> places) {
        Q_EMIT busyChanged({});
        if (document_.scene().data != data) return;
        const auto open = std::ranges::count(places, false, &NamedPlace::settled);
        if (open > NamesakesDialog::kMostQuestions)
            return showError(window_, tr("%1 names mean no place of P, or several. Add a column that tells "
                                         "them apart, such as country, or give coordinates.")
                                          .arg(open));
        auto* dialog = new NamesakesDialog(data->gazetteer(), std::move(places), window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, source, chosen = choice]() mutable {
            chosen.places = dialog->rows();
            importFile(source, chosen);
        });
        open > 0 ? dialog->open() : dialog->accept();
    });
}

void Opener::importFile(const Source& source, const ImportChoice& choice) {
    Q_EMIT busyChanged(tr("Opening %1…").arg(QFileInfo(source->path).fileName()));
    job_.start([current = document_.scene(), source,
                choice](const std::stop_token& stop) { return importPoints(current, source, choice, stop); },
               [this](Scene scene) {
                   Q_EMIT busyChanged({});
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
