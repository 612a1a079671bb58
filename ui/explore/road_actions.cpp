#include "ui/explore/road_actions.h"

#include <QAction>
#include <QFileDialog>

#include "core/explore/places/world.h"
#include "ui/common/action_button.h"
#include "ui/explore/dialogs/candidates_dialog.h"

namespace likeness::ui::explore {

RoadActions::RoadActions(Document& document, Opener& opener, QWidget* page)
    : open(makeAction(page, tr("Open roa&ds…"), Qt::CTRL | Qt::Key_R, [this] { askForFile(); })),
      remove(makeAction(
          page, tr("Go back to straight lines"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
          [this] { document_.edit(tr("Straight lines"), [](Scene& scene) { scene.roads.reset(); }); })),
      chooseCandidates(makeAction(page, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                                  [this] {
                                      const Scene& scene = document_.scene();
                                      scene.roads ? askForCandidates(scene.roads->extract())
                                                  : useWorldTowns();
                                  })),
      document_(document),
      opener_(opener),
      page_(page) {
    open->setIconText(tr("Roads"));
    open->setToolTip(tr("Travel along the roads of an OpenStreetMap extract (.osm.pbf)"));
    connect(&opener, &Opener::roadsChosen, this, &RoadActions::read);
    connect(&document, &Document::changed, this, [this] {
        const bool onRoads = document_.scene().roads != nullptr;
        remove->setEnabled(onRoads);
        chooseCandidates->setText(onRoads ? tr("&Choose among the map's places…")
                                          : tr("&Choose among the world's towns"));
    });
}

void RoadActions::askForFile() {
    auto* dialog = new QFileDialog(page_, tr("Open the roads of an OpenStreetMap extract"), lastFolder(),
                                   tr("OpenStreetMap (*.pbf *.osm *.osm.gz *.osm.bz2)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        rememberFolderOf(path);
        read(path);
    });
    dialog->open();
}

void RoadActions::read(const QString& path) {
    opener_.run(
        tr("Reading %1…").arg(QFileInfo(path).fileName()),
        [path](const std::stop_token& stop) {
            return std::make_shared<const roads::Extract>(roads::readExtract(path, stop));
        },
        [this](const std::shared_ptr<const roads::Extract>& extract) { askForCandidates(extract); });
}

void RoadActions::askForCandidates(const std::shared_ptr<const roads::Extract>& extract) {
    auto* dialog = new CandidatesDialog(document_.scene(), *extract, page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, extract] {
        opener_.rework(tr("Laying out the roads…"),
                       [extract, kinds = dialog->kinds(), anew = dialog->startsNewGroup()](
                           Scene scene, const std::stop_token& stop) {
                           if (anew) clearQuery(scene, scene.dimension());
                           return withRoads(scene, extract, kinds, stop);
                       });
    });
    dialog->open();
}

void RoadActions::useWorldTowns() {
    opener_.rework(tr("Opening the world's towns…"), [](const Scene& scene, const std::stop_token& stop) {
        return withCandidates(scene, worldTowns(), tr("towns"), stop);
    });
}

void RoadActions::travel(roads::Travel travel) {
    const std::shared_ptr<const roads::Network> before = document_.scene().roads;
    if (!before || before->travel() == travel) return opener_.cancel();
    opener_.run(
        tr("Laying out the roads…"),
        [before, travel](const std::stop_token& stop) {
            return std::make_shared<const roads::Network>(before->extract(), travel, stop);
        },
        [this, before](const std::shared_ptr<const roads::Network>& network) {
            if (document_.scene().roads == before)
                document_.edit(tr("Travel"), [&](Scene& scene) { scene.roads = network; });
        });
}

}  // namespace likeness::ui::explore
