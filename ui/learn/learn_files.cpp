#include "ui/learn/learn_files.h"

#include <QAction>
#include <QPainter>
#include <QProgressDialog>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/learn/lesson_text.h"
#include "ui/common/action_button.h"
#include "ui/common/figure_export.h"
#include "ui/common/labels.h"
#include "ui/learn/columns_dialog.h"
#include "ui/learn/experiment_view.h"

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
    io::saveFile(path, shown.study ? shown.study->csv() : frameOf(shown).recording->questionsCsv());
}

}  // namespace

LearnFiles::LearnFiles(QWidget* workspace, lessons::SceneDocument& document, std::function<Shown()> shown)
    : workspace_(workspace), document_(document), shown_(std::move(shown)) {
    connect(&reading_, &LatestJob::failed, this,
            [this](const QString& message) { showError(workspace_, message); });
    const auto action = [workspace](const QString& text, const char* key, const std::function<void()>& run) {
        return makeAction(workspace, text, QKeySequence(key), run);
    };
    actions_ = {
        action(tr("&Open a scene…"), "Ctrl+O",
               [this] {
                   ask(tr("Open a scene"), tr("Scenes (*.json);;All files (*)"), [this](const QString& path) {
                       open(path);
                   })->open();
               }),
        action(tr("Use the rows of a &CSV file…"), "Ctrl+I", [this] { chooseTable(); }),
        action(tr("&Save the scene…"), "Ctrl+S",
               [this] { saveAs("json", tr("Scenes (*.json)"), writeScene); }),
        nullptr,
        action(tr("Export &PNG…"), "Ctrl+E",
               [this] { saveAs("png", tr("PNG pictures (*.png)"), writeFigure); }),
        action(tr("Export SV&G…"), "Ctrl+Shift+E",
               [this] { saveAs("svg", tr("SVG drawings (*.svg)"), writeFigure); }),
        action(tr("Export &frames…"), "Ctrl+Shift+F",
               [this] {
                   QFileDialog* dialog = ask(tr("Where to put the folder of frames"), {},
                                             [this](const QString& path) { exportFrames(path); });
                   dialog->setFileMode(QFileDialog::Directory);
                   dialog->open();
               }),
        action(tr("Export CS&V…"), "Ctrl+Shift+C",
               [this] { saveAs("csv", tr("CSV tables (*.csv)"), writeCsv); }),
    };
}

QFileDialog* LearnFiles::ask(const QString& title, const QString& filter, const Use& use) {
    auto* dialog = new QFileDialog(workspace_, title, folder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        folder_ = QFileInfo(path).path();
        use(path);
    });
    return dialog;
}

void LearnFiles::saveAs(const QString& suffix, const QString& filter,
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
    dialog->setDefaultSuffix(suffix);
    const QString lesson = lessons::textOf(shown.scene.lesson()).name.toLower().replace(' ', '-');
    dialog->selectFile((shown.study && write != writeScene ? tr("%1-experiment").arg(lesson) : lesson) + "." +
                       suffix);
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

void LearnFiles::chooseTable() {
    ask(tr("Use the rows of a table"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"),
        [this](const QString& path) { openTable(path); })
        ->open();
}

void LearnFiles::open(const QString& path) {
    const bool table =
        QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    if (table) return openTable(path);
    reading_.start([path](const std::stop_token&) { return lessons::readScene(path); },
                   [this](const lessons::Scene& scene) { document_.replace(scene); });
}

void LearnFiles::openTable(const QString& path) {
    reading_.start(
        [path](const std::stop_token&) {
            if (QFileInfo(path).size() > 16 << 20)
                throw io::Failure(tr("%1 is larger than 16 MB, too large for a lesson.").arg(path));
            auto table = std::make_shared<const tables::Table>(tables::readTable(path));
            if (table->rowCount() > lessons::Scene::kMostItems)
                throw io::Failure(tr("%1 has %2 rows, and a lesson shows at most 4,096.")
                                      .arg(path, QLocale().toString(table->rowCount())));
            return table;
        },
        [this, path](const std::shared_ptr<const tables::Table>& table) {
            const auto use = [this, path, table](const lessons::ItemColumns& columns) {
                reportingErrors(workspace_,
                                [&] { document_.useRows(lessons::readItemRows(*table, columns, path)); });
            };
            const lessons::ItemColumns guess = lessons::guessItemColumns(*table);
            if (!ColumnsDialog::isNeeded(*table, guess)) return use(guess);
            auto* dialog = new ColumnsDialog(*table, guess, workspace_);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::accepted, this, [dialog, use] { use(dialog->columns()); });
            dialog->open();
        });
}

}  // namespace likeness::ui::learn
