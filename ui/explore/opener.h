#pragma once

#include <QWidget>

#include "core/explore/scene/generators.h"
#include "core/explore/scene/presets.h"
#include "ui/common/latest_job.h"
#include "ui/common/picture_points.h"
#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Brings new scenes into the document, off the GUI thread: from files, presets, generators and pictures.
/// It asks what it needs to know and reports its own errors, which leave the document as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, QWidget* window);

    void askForFile(PointRole role);
    /// `role` is what a point file is offered as.
    void openFile(const QString& path, PointRole role);
    void openPreset(const Preset& preset);
    void askForRecipe();
    void openRecipe(const Recipe& recipe);
    void openPictures(const PicturePoints& pictures);
    void cancel();
    bool isBusy() const { return job_.isRunning(); }

Q_SIGNALS:
    /// What is being done, or nothing once that has ended.
    void busyChanged(const QString& activity);
    /// `display` is null where the scene brings none.
    void opened(const Display* display);

private:
    void load(const QString& name, const std::function<DisplayedScene(const std::stop_token&)>& make);
    using Source = std::shared_ptr<const tables::PointSource>;
    void askForColumns(const Source& source, PointRole role, int placeColumn);
    void lookUpPlaces(const Source& source, const ImportChoice& choice);
    void importFile(const Source& source, const ImportChoice& choice);

    Document& document_;
    QWidget* window_;
    Recipe recipe_;
    LatestJob job_;
};

/// The folder that Explore's file dialogs last used.
QString lastFolder();
void rememberFolderOf(const QString& path);

}  // namespace likeness::ui::explore
