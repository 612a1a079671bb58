#include "ui/people/tasks/models_bar.h"

#include <QAction>
#include <QDir>

#include "core/faces/models/install.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"

namespace likeness::ui::people_workspace {

ModelsBar::ModelsBar(QString folder, models::Catalogue files)
    : folder_(std::move(folder)),
      files_(std::move(files)),
      download_(addButton(tr("Download"), Qt::CTRL | Qt::Key_M, [this] { download(); })),
      copy_(addButton(tr("From a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                      [this] {
                          chooseFolder(this, tr("The folder with the face models"), QDir::homePath(),
                                       [this](const QString& source) { copyFrom(source); });
                      })),
      cancel_(addButton(tr("Cancel"), Qt::CTRL | Qt::Key_M, [this] { check(); })) {
    setAccessibleName(tr("Face models"));
    setBusy(false);
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        showError(this, message);
        check();
    });
}

void ModelsBar::check() {
    job_.start([this](const std::stop_token&) { return models::status(folder_, files_); },
               [this](const std::vector<models::Status>& statuses) { report(statuses); });
}

void ModelsBar::download() {
    setBusy(true);
    tellProgress(tr("Downloading the face models…"), 0);
    job_.start(
        [this](const std::stop_token& stop) {
            const auto show = [this, stop](const models::Progress& progress) {
                QMetaObject::invokeMethod(this, [this, stop, progress] {
                    if (!stop.stop_requested())
                        tellProgress(tr("Downloading %1…").arg(progress.name), progress.fraction);
                });
            };
            return models::download(folder_, show, stop, {files_});
        },
        [this](bool /*complete*/) { check(); });
}

void ModelsBar::copyFrom(const QString& source) {
    setBusy(true);
    tell(tr("Copying the face models…"));
    job_.start([this, source](const std::stop_token&) { return models::copyFrom(source, folder_, files_); },
               [this](const QStringList& /*copied*/) { check(); });
}

void ModelsBar::setBusy(bool busy) {
    download_->setVisible(!busy);
    copy_->setVisible(!busy);
    cancel_->setVisible(busy);
}

void ModelsBar::report(const std::vector<models::Status>& statuses) {
    const auto count = [&](models::State state) {
        return std::ranges::count(statuses, state, &models::Status::state);
    };
    qint64 bytes = 0;
    for (const models::Status& status : statuses)
        if (status.state != models::State::Ready) bytes += status.file.size;
    const qint64 megabytes = (bytes + 999'999) / 1'000'000;
    const qint64 ready = count(models::State::Ready);
    setBusy(false);
    if (ready == std::ssize(statuses))
        hide();
    else if (std::ranges::all_of(statuses, [](const models::Status& status) {
                 return status.state == models::State::Ready || status.file.name == models::ageModel().name;
             }))
        tell(tr("With the age model (%1 MB), photos are put in order by age before you answer.")
                 .arg(megabytes));
    else if (count(models::State::Damaged) > 0)
        tell(tr("A face model is damaged. Get it again (%1 MB) before you scan.").arg(megabytes),
             Tone::Trouble);
    else
        tell(tr("Face models are missing (%1 MB). Without them, fewer faces are found and many more "
                "questions asked.")
                 .arg(megabytes));
    if (std::exchange(ready_, ready).value_or(ready) < ready) Q_EMIT installed();
}

}  // namespace likeness::ui::people_workspace
