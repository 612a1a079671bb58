#pragma once

#include "core/learn/scene_document.h"
#include "core/teaching/lecture.h"
#include "ui/common/latest_job.h"
#include "ui/learn/frame.h"
#include "ui/learn/item_import.h"
#include "ui/slides/exporter.h"
#include "ui/slides/stage.h"

namespace likeness::ui::learn {

/// Opens scenes and items, and saves and exports what the workspace shows, off the GUI thread.
class LearnFiles : public QObject {
    Q_OBJECT

public:
    struct Shown {
        lessons::Scene scene;
        /// Null while the scene is being recorded, or cannot be.
        SharedRecording recording;
        teaching::Slide::View view;
        /// Of the run.
        int step;
        /// Null while the run itself is on show.
        const slides::Stage* stage = nullptr;
        bool presenting = false;
    };

    LearnFiles(QWidget* workspace, lessons::SceneDocument& document, std::function<Shown()> shown);

    /// For the File menu; null is a separator.
    const QList<QAction*>& actions() const { return actions_; }
    /// Items if it is a folder or its name ends in .csv, .tsv or .txt, else a scene.
    void open(const QString& path);
    void chooseTable();
    void choosePictures();

Q_SIGNALS:
    void reported(const QString& message);

private:
    /// An action that exports what is on show, and says so where there is no run.
    QAction* makeExport(const QString& text, const char* key, const std::function<void(const Shown&)>& run);
    void saveScene(const Shown& shown);
    void exportFigure(const Shown& shown, const QString& suffix, const QString& filter);
    void exportCsv(const Shown& shown);
    void exportWorksheet(const Shown& shown);
    /// The run, Why?, and the experiment if that is on show.
    slides::Deck deckOf(const Shown& shown) const;
    void chooseScene(const QString& folder);

    QWidget* workspace_;
    lessons::SceneDocument& document_;
    std::function<Shown()> shown_;
    QList<QAction*> actions_;
    slides::Exporter exporter_;
    ItemImport import_;
    LatestJob reading_;
};

}  // namespace likeness::ui::learn
