#include "ui/learn/learn_files.h"

#include <QAction>
#include <QPainter>
#include <QProgressDialog>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/learn/lesson_text.h"
#include "core/learn/run_tables.h"
#include "ui/common/action_button.h"
#include "ui/common/figure_export.h"
#include "ui/common/labels.h"
#include "ui/learn/experiment_view.h"
#include "ui/learn/worksheet.h"

namespace likeness::ui::learn {
namespace {

const Frame& frameOf(const LearnFiles::Shown& shown) {
    if (!shown.frame) throw io::Failure(QObject::tr("There is no run to export yet."));
    return *shown.frame;
}

void writeScene(const QString& path, const LearnFiles::Shown& shown) {
    lessons::ItemSet(shown.scene).adapt(shown.scene.settings).validate();  // or it could not be opened again
    io::saveFile(path, lessons::sceneToJson(shown.scene));
}

void writeFigure(const QString& path, const LearnFiles::Shown& shown) {
    if (!shown.study) {
        ItemPainter art(frameOf(shown).items());
        return saveSlide(path, *shown.frame, art, shown.style);
    }
    saveFigure(path, FigureStyle::kSize, [&](QPainter& painter) {
        painter.setFont(shown.style.font);
        paintStudy(painter, QRectF({}, FigureStyle::kSize), *shown.study, shown.style.palette);
    });
}

void writeCsv(const QString& path, const LearnFiles::Shown& shown) {
    io::saveFile(path, shown.study ? shown.study->csv() : lessons::questionsCsv(*frameOf(shown).recording));
}

void writeResult(const QString& path, const LearnFiles::Shown& shown) {
    io::saveFile(path, lessons::resultCsv(*frameOf(shown).recording));
}

void writeWorksheet(const QString& path, const LearnFiles::Shown& shown) {
    saveWorksheet(path, frameOf(shown).recording, shown.style.font);
}

}  // namespace

LearnFiles::LearnFiles(QWidget* workspace, lessons::SceneDocument& document, std::function<Shown()> shown)
    : workspace_(workspace), document_(document), shown_(std::move(shown)), import_(workspace) {
    connect(&import_, &ItemImport::opened, this,
            [this](const lessons::ItemRows& rows) { document_.useRows(rows); });
    connect(&reading_, &LatestJob::failed, this,
            [this](const QString& message) { showError(workspace_, message); });
    const auto action = [workspace](const QString& text, const char* key, const std::function<void()>& run) {
        return makeAction(workspace, text, QKeySequence(key), run);
    };
    actions_ = {
        action(tr("&Open a scene…"), "Ctrl+O", [this] { chooseScene(folder_); }),
        action(tr("Open an &earlier class…"), "Ctrl+Shift+O",
               [this] {
                   QDir().mkpath(lessons::ClassArchive::folder());
                   chooseScene(lessons::ClassArchive::folder());
               }),
        action(tr("Use a &CSV file or a list…"), "Ctrl+I", [this] { chooseTable(); }),
        action(tr("Use a folder of p&ictures…"), "Ctrl+Shift+I", [this] { choosePictures(); }),
        action(tr("&Save the scene…"), "Ctrl+S",
               [this] { saveAs(".json", tr("Scenes (*.json)"), writeScene); }),
        nullptr,
        action(tr("Export &PNG…"), "Ctrl+E",
               [this] { saveAs(".png", tr("PNG pictures (*.png)"), writeFigure); }),
        action(tr("Export SV&G…"), "Ctrl+Shift+E",
               [this] { saveAs(".svg", tr("SVG drawings (*.svg)"), writeFigure); }),
        action(tr("Export &frames…"), "Ctrl+Shift+F",
               [this] {
                   QFileDialog* dialog = ask(tr("Where to put the folder of frames"), {},
                                             [this](const QString& path) { exportFrames(path); });
                   dialog->setFileMode(QFileDialog::Directory);
                   dialog->open();
               }),
        action(tr("Export CS&V…"), "Ctrl+Shift+C",
               [this] { saveAs(".csv", tr("CSV tables (*.csv)"), writeCsv); }),
        action(tr("Export the &result…"), "Ctrl+Shift+R",
               [this] { saveAs(tr("-result.csv"), tr("CSV tables (*.csv)"), writeResult); }),
        action(tr("Export a &worksheet…"), "Ctrl+P",
               [this] { saveAs(tr("-worksheet.pdf"), tr("PDF documents (*.pdf)"), writeWorksheet); }),
    };
}

QFileDialog* LearnFiles::ask(const QString& title, const QString& filter, const Use& use) {
    auto* dialog = new QFileDialog(workspace_, title, folder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        if (!path.startsWith(lessons::ClassArchive::folder())) folder_ = QFileInfo(path).path();
        use(path);
    });
    return dialog;
}

void LearnFiles::saveAs(const QString& ending, const QString& filter,
                        void (*write)(const QString&, const Shown&)) {
    const Shown shown = shown_();
    QFileDialog* dialog = ask(tr("Save as"), filter, [this, shown, write](const QString& path) {
        // A job of its own, so that a second save does not drop the first.
        auto* job = new LatestJob(this);
        connect(job, &LatestJob::failed, this, [this, job](const QString& message) {
            showError(workspace_, message);
            job->deleteLater();
        });
        job->start(
            [shown, write, path](const std::stop_token&) {
                write(path, shown);
                return QFileInfo(path).fileName();
            },
            [this, job](const QString& name) {
                Q_EMIT reported(tr("Saved %1.").arg(name));
                job->deleteLater();
            });
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix(QFileInfo(ending).suffix());
    const QString lesson = lessons::textOf(shown.scene.lesson()).name.toLower().replace(' ', '-');
    const bool ofExperiment = shown.study && (write == writeFigure || write == writeCsv);
    dialog->selectFile((ofExperiment ? tr("%1-experiment").arg(lesson) : lesson) + ending);
    dialog->open();
}

void LearnFiles::exportFrames(const QString& parent) {
    auto* progress = new QProgressDialog(tr("Writing frames…"), tr("Stop"), 0, 0, workspace_);
    progress->setAutoReset(false);
    progress->show();
    auto* job = new LatestJob(progress);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    connect(job, &LatestJob::failed, this, [this, progress](const QString& message) {
        progress->deleteLater();
        showError(workspace_, message);
    });
    const auto report = [job, progress](int done, int total) {
        QMetaObject::invokeMethod(job, [=] {
            progress->setMaximum(total);
            progress->setValue(done);
        });
    };
    job->start(
        [shown = shown_(), parent, report](const std::stop_token& stop) {
            const Frame& frame = frameOf(shown);
            return saveFrameSequence(parent, frame.recording, frame.truthShown, shown.style, report, stop);
        },
        [this, progress](const QString& folder) {
            progress->deleteLater();
            Q_EMIT reported(tr("Saved the frames in %1.").arg(folder));
        });
}

void LearnFiles::chooseScene(const QString& folder) {
    QFileDialog* dialog = ask(tr("Open a scene"), tr("Scenes (*.json);;All files (*)"),
                              [this](const QString& path) { open(path); });
    if (!folder.isEmpty()) dialog->setDirectory(folder);
    dialog->open();
}

void LearnFiles::chooseTable() {
    ask(tr("Use a table or a list"), tr("Tables and lists (*.csv *.tsv *.txt);;All files (*)"),
        [this](const QString& path) { import_.open(path); })
        ->open();
}

void LearnFiles::choosePictures() {
    QFileDialog* dialog =
        ask(tr("Use a folder of pictures"), {}, [this](const QString& path) { import_.open(path); });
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
