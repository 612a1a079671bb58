#pragma once

#include <QWidget>

#include "core/explore/scene/generators.h"
#include "core/explore/scene/presets.h"
#include "ui/common/latest_job.h"
#include "ui/common/picture_points.h"
#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Brings new scenes into the document, off the GUI thread: from files, typed names, presets, generators and
/// pictures. It asks what it needs to know and reports its own errors, which leave the document as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, QWidget* window);

    QAction* const typeGroup;

    void askForFile(PointRole role);
    /// `role` is what a point file is offered as.
    void openFile(const QString& path, PointRole role);
    void openPreset(const Preset& preset);
    void askForRecipe();
    void openRecipe(const Recipe& recipe);
    void openPictures(const PicturePoints& pictures);
    using Change = std::function<Scene(const Scene&, const std::stop_token&)>;
    /// Replaces the scene by what `change` makes of it on another thread.
    void rework(const QString& activity, const Change& change);
    /// Runs `work` on another thread in place of any other opening, and then `done` on this one.
    template <class Work, class Done>
    void run(const QString& activity, Work work, Done done) {
        Q_EMIT busyChanged(activity);
        job_.start(std::move(work), [this, done](auto result) {
            Q_EMIT busyChanged({});
            done(std::move(result));
        });
    }
    void cancel();
    bool isBusy() const { return job_.isRunning(); }

Q_SIGNALS:
    /// What is being done, or nothing once that has ended.
    void busyChanged(const QString& activity);
    /// `display` is null where the scene brings none.
    void opened(const Display* display);
    /// The file is an OpenStreetMap extract.
    void roadsChosen(const QString& path);

private:
    void load(const QString& name, const std::function<DisplayedScene(const std::stop_token&)>& make);
    using Source = std::shared_ptr<const tables::PointSource>;
    void askForColumns(const Source& source, PointRole role, int placeColumn);
    void lookUpPlaces(const Source& source, const ImportChoice& choice, bool namesWereShown);
    void importFile(const Source& source, const ImportChoice& choice);
    void askForGroup();

    Document& document_;
    QWidget* window_;
    Recipe recipe_;
    QString typed_;
    LatestJob job_;
};

/// The folder that Explore's file dialogs last used.
QString lastFolder();
void rememberFolderOf(const QString& path);

}  // namespace likeness::ui::explore
