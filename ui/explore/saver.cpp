#include "ui/explore/saver.h"

#include <QFileDialog>

#include "core/explore/files/csv_export.h"
#include "core/explore/files/report_export.h"
#include "core/explore/files/scene_file.h"
#include "ui/common/labels.h"
#include "ui/explore/canvas/figure.h"
#include "ui/explore/opener.h"

namespace likeness::ui::explore {
namespace {

void writeProduct(Saver::Product product, const Frame& frame, const QString& path) {
    switch (product) {
        case Saver::Product::Scene:
            return saveScene(path, {frame.scene, frame.display});
        case Saver::Product::Picture:
            return exportFigure(path, frame);
        case Saver::Product::Report:
            return exportReport(path, frame.findings);
        case Saver::Product::Results:
            return exportResults(path, frame.findings);
        case Saver::Product::Places:
            return exportPlaces(path, frame.findings);
        case Saver::Product::Data:
            return exportData(path, frame.scene);
        case Saver::Product::Query:
            return exportQuery(path, frame.findings);
    }
}

}  // namespace

Saver::Saver(QWidget* window) : window_(window) {
    thread_.setMaxThreadCount(1);
}

void Saver::askForPath(Product product, const Frame& frame) {
    const auto check = [&] {
        if (product == Product::Places) requirePlaces(frame.scene);
        if (product == Product::Report || product == Product::Results || product == Product::Places ||
            (product == Product::Query && frame.scene.isSearchable()))
            requireAnswers(frame.findings);
    };
    if (!reportingErrors(window_, check)) return;
    const QStringList titles{tr("Save the scene"),    tr("Export the figure"),
                             tr("Export the report"), tr("Export the methods' results"),
                             tr("Export the places"), tr("Export P"),
                             tr("Export Q")};
    const QStringList names{"scene", "figure", "report", "results", "places", "p", "q"};
    const QString filter = product == Product::Scene     ? tr("Scenes (*.%1)").arg(kSceneSuffix)
                           : product == Product::Picture ? tr("PNG image (*.png);;SVG drawing (*.svg)")
                           : product == Product::Places  ? tr("GeoJSON (*.geojson)")
                                                         : tr("CSV table (*.csv)");
    auto* dialog = new QFileDialog(window_, titles[static_cast<int>(product)], lastFolder(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto useSuffixOf = [dialog](const QString& chosen) {
        dialog->setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    };
    useSuffixOf(dialog->nameFilters().constFirst());
    dialog->selectFile(names[static_cast<int>(product)]);
    connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    connect(dialog, &QFileDialog::fileSelected, this, [this, product, frame](const QString& path) {
        rememberFolderOf(path);
        save(product, frame, path);
    });
    dialog->open();
}

void Saver::save(Product product, const Frame& frame, const QString& path) {
    Q_EMIT started(path);
    thread_.start([this, product, frame, path] {
        QString error;
        try {
            writeProduct(product, frame, path);
        } catch (const std::exception& failure) {
            error = QString::fromUtf8(failure.what());
        }
        QMetaObject::invokeMethod(this, [this, product, scene = frame.scene, path, error] {
            if (error.isEmpty() && product == Product::Scene) Q_EMIT sceneSaved(scene);
            if (!error.isEmpty()) showError(window_, error);
            Q_EMIT finished(path, error.isEmpty());
        });
    });
}

}  // namespace likeness::ui::explore
