#pragma once

#include <QFileDialog>

#include "core/learn/scene_document.h"
#include "core/learn/study.h"
#include "ui/common/latest_job.h"
#include "ui/learn/frame_sequence.h"
#include "ui/learn/item_import.h"

namespace likeness::ui::learn {

/// Opens scenes and items, and saves and exports what the workspace shows, off the GUI thread.
class LearnFiles : public QObject {
    Q_OBJECT

public:
    /// What is on show: a step of a lesson, an experiment, or neither.
    struct Shown {
        lessons::Scene scene;
        std::optional<Frame> frame;
        std::optional<lessons::Study> study;
        FigureStyle style;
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
    using Use = std::function<void(const QString&)>;

    QFileDialog* ask(const QString& title, const QString& filter, const Use& use);
    /// Asks for a file name, and calls `write(path, shown)` in the background. It proposes the lesson's name
    /// and `ending`.
    void saveAs(const QString& ending, const QString& filter, void (*write)(const QString&, const Shown&));
    void exportFrames(const QString& parent);
    void chooseScene(const QString& folder);

    QWidget* workspace_;
    lessons::SceneDocument& document_;
    std::function<Shown()> shown_;
    QList<QAction*> actions_;
    QString folder_;
    ItemImport import_;
    LatestJob reading_;
};

}  // namespace likeness::ui::learn
