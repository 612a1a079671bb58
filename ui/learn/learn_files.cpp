#include "ui/learn/learn_files.h"

#include <QAction>
#include <QFileDialog>

#include "core/common/io/files.h"
#include "core/learn/lesson_text.h"
#include "core/learn/run_tables.h"
#include "core/learn/worksheet.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/learn/shows.h"
#include "ui/learn/worksheet_pdf.h"

namespace likeness::ui::learn {
namespace {

using View = teaching::Slide::View;

QString stemOf(const LearnFiles::Shown& shown) {
    return slides::fileStem(lessons::textOf(shown.scene.lesson()).name);
}

}  // namespace

LearnFiles::LearnFiles(QWidget* workspace, lessons::SceneDocument& document, std::function<Shown()> shown)
    : workspace_(workspace),
      document_(document),
      shown_(std::move(shown)),
      exporter_(workspace),
      import_(workspace) {
    connect(&import_, &ItemImport::opened, this,
            [this](const lessons::ItemRows& rows) { document_.useRows(rows); });
    connect(&reading_, &LatestJob::failed, this,
            [this](const QString& message) { showError(workspace_, message); });
    connect(&exporter_, &slides::Exporter::reported, this, &LearnFiles::reported);
    const auto action = [workspace](const QString& text, const char* key, const std::function<void()>& run) {
        return makeAction(workspace, text, QKeySequence(key), run);
    };
    actions_ = {
        action(tr("&Open a scene…"), "Ctrl+O", [this] { chooseScene({}); }),
        action(tr("Open an &earlier class…"), "Ctrl+Shift+O",
               [this] {
                   QDir().mkpath(lessons::ClassArchive::folder());
                   chooseScene(lessons::ClassArchive::folder());
               }),
        action(tr("Use a &CSV file or a list…"), "Ctrl+I", [this] { chooseTable(); }),
        action(tr("Use a folder of p&ictures…"), "Ctrl+Shift+I", [this] { choosePictures(); }),
        action(tr("&Save the scene…"), "Ctrl+S",
               [this] { reportingErrors(workspace_, [this] { saveScene(shown_()); }); }),
        nullptr,
        makeExport(tr("Export a we&b page…"), "Ctrl+Shift+H",
                   [this](const Shown& now) { exporter_.exportWebPage(stemOf(now), deckOf(now)); }),
        makeExport(tr("Export slides as PD&F…"), "Ctrl+Shift+F",
                   [this](const Shown& now) {
                       exporter_.exportChosenSteps(stemOf(now), deckOf(now), runShow(now.recording, false),
                                                   now.step);
                   }),
        makeExport(tr("Export a &worksheet and its key…"), "Ctrl+P",
                   [this](const Shown& now) { exportWorksheet(now); }),
        makeExport(tr("Export &PNG…"), "Ctrl+E",
                   [this](const Shown& now) { exportFigure(now, ".png", tr("PNG pictures (*.png)")); }),
        makeExport(tr("Export SV&G…"), "Ctrl+Shift+E",
                   [this](const Shown& now) { exportFigure(now, ".svg", tr("SVG drawings (*.svg)")); }),
        makeExport(tr("Export CS&V…"), "Ctrl+Shift+C", [this](const Shown& now) { exportCsv(now); }),
        makeExport(tr("Export the &result…"), "Ctrl+Shift+R", [this](const Shown& now) {
            lessons::requireResult(*now.recording);
            exporter_.saveAs(stemOf(now) + tr("-result.csv"), tr("CSV tables (*.csv)"),
                             [recording = now.recording](const QString& path, auto&&...) {
                                 io::saveFile(path, lessons::resultCsv(*recording));
                             });
        })};
}

QAction* LearnFiles::makeExport(const QString& text, const char* key,
                                const std::function<void(const Shown&)>& run) {
    return makeAction(workspace_, text, QKeySequence(key), [this, run] {
        const Shown now = shown_();
        if (now.recording && (!now.stage || now.stage->view().loaded()))
            reportingErrors(workspace_, [&] { run(now); });
        else
            showError(workspace_, tr("There is no run to export yet."));
    });
}

void LearnFiles::saveScene(const Shown& shown) {
    // A scene without a run may have settings with which it could not be opened again.
    lessons::ItemSet(shown.scene).adapt(shown.scene.settings).validate();
    exporter_.saveAs(stemOf(shown) + ".json", tr("Scenes (*.json)"),
                     [scene = shown.scene](const QString& path, auto&&...) {
                         io::saveFile(path, lessons::sceneToJson(scene));
                     });
}

slides::Deck LearnFiles::deckOf(const Shown& shown) const {
    slides::Deck deck{lessons::textOf(shown.scene.lesson()).title, {}, workspace_->font()};
    for (const View view : {View::Run, View::Why, View::Experiment})
        if (view != View::Experiment || view == shown.view)
            deck.parts.push_back({std::bind_front(showOfScene, shown.scene, view)});
    return deck;
}

void LearnFiles::exportFigure(const Shown& shown, const QString& suffix, const QString& filter) {
    // A page of its own, as the one on show shares its cache of faces with the window.
    const slides::Page page = shown.view == View::Experiment
                                  ? *shown.stage->view().page()
                                  : (shown.stage ? whyShow : runShow)(shown.recording, shown.scene.truthShown)
                                        .pageAt(shown.stage ? shown.stage->step() : shown.step);
    exporter_.exportFigure(stemOf(shown) + (shown.view == View::Experiment ? tr("-experiment") : "") + suffix,
                           filter, page, shown.presenting);
}

void LearnFiles::exportCsv(const Shown& shown) {
    if (shown.view == View::Experiment)
        return exporter_.exportTrials(stemOf(shown), *shown.stage->view().loaded());
    exporter_.saveAs(stemOf(shown) + ".csv", tr("CSV tables (*.csv)"),
                     [recording = shown.recording](const QString& path, auto&&...) {
                         io::saveFile(path, lessons::questionsCsv(*recording));
                     });
}

void LearnFiles::exportWorksheet(const Shown& shown) {
    lessons::requireExercises(*shown.recording);
    const auto key = std::make_shared<QString>();
    exporter_.saveAs(
        stemOf(shown) + tr("-worksheet.pdf"), tr("PDF documents (*.pdf)"),
        [key, recording = shown.recording, font = workspace_->font()](const QString& path, auto&&...) {
            *key = saveWorksheet(path, recording, font);
        },
        [this, key](const QString& path) {
            Q_EMIT reported(tr("Saved %1, and its key as %2.")
                                .arg(QFileInfo(path).fileName(), QFileInfo(*key).fileName()));
        });
}

void LearnFiles::chooseScene(const QString& folder) {
    QFileDialog* dialog = exporter_.ask(tr("Open a scene"), tr("Scenes (*.json);;All files (*)"),
                                        [this](const QString& path) { open(path); });
    if (!folder.isEmpty()) dialog->setDirectory(folder);
    dialog->open();
}

void LearnFiles::chooseTable() {
    exporter_
        .ask(tr("Use a table or a list"), tr("Tables and lists (*.csv *.tsv *.txt);;All files (*)"),
             [this](const QString& path) { import_.open(path); })
        ->open();
}

void LearnFiles::choosePictures() {
    QFileDialog* dialog = exporter_.ask(tr("Use a folder of pictures"), {},
                                        [this](const QString& path) { import_.open(path); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void LearnFiles::open(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir() || QStringList{"csv", "tsv", "txt"}.contains(file.suffix(), Qt::CaseInsensitive))
        return import_.open(path);
    reading_.start([path](const std::stop_token&) { return lessons::readScene(path); },
                   [this](const lessons::Scene& scene) { document_.replace(scene); });
}

}  // namespace likeness::ui::learn
