#include "ui/people/family/tree_bar.h"

#include <QAction>
#include <QDateTime>
#include <QFileInfo>

#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr auto kOfferedTreeNote = "offered tree";

QString versionOfFile(const QFileInfo& file) {
    return QString("%1 %2").arg(file.lastModified().toSecsSinceEpoch()).arg(file.fileName());
}

}  // namespace

TreeBar::TreeBar(const Context& context)
    : context_(context),
      accept_(addButton(tr("Import it"), {}, [this] { import(offered_); })),
      decline_(addButton(tr("No, thanks"), {},
                         [this] {
                             rememberOffer();
                             hide();
                         })),
      details_(addButton(tr("Show what"), {},
                         [this] {
                             constexpr qsizetype kMostShown = 20;
                             QStringList lines = leftOut_.mid(0, kMostShown);
                             if (leftOut_.size() > kMostShown)
                                 lines << tr("and %L1 more").arg(leftOut_.size() - kMostShown);
                             showError(this, lines.join('\n'));
                         })),
      close_(addButton(tr("Close"), {}, [this] { hide(); })) {
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        hide();
        showError(window(), tr("Nothing was changed. %1").arg(message));
    });
    if (!context.document.source().isDemo) lookForTree();
}

void TreeBar::lookForTree() {
    job_.start([folders = context_.overview().catalog().folders()](
                   const std::stop_token&) { return album::findTreeFile(folders); },
               [this](const QString& path) {
                   if (!path.isEmpty()) offer(path);
               });
}

void TreeBar::offer(const QString& path) {
    offered_ = path;
    const auto isNew = [path](album::Album& album) {
        const QString last = album.note(kOfferedTreeNote);
        // A tree that came in by the command line has left no note.
        return last.isEmpty() ? album.tree().size() == 0 : last != versionOfFile(QFileInfo(path));
    };
    context_.document.query(this, isNew, [this](bool isWanted) {
        if (!isWanted || job_.isRunning()) return;
        showButtons({accept_, decline_});
        tell((context_.overview().family().tree().size() == 0
                  ? tr("There is a family tree among the photos, %1. With it you will be asked less.")
                  : tr("There is a new family tree among the photos, %1. It would replace the present one."))
                 .arg(QFileInfo(offered_).fileName()));
    });
}

void TreeBar::rememberOffer() {
    if (offered_.isEmpty()) return;
    context_.document.query(
        this,
        [path = offered_](album::Album& album) {
            album.setNote(kOfferedTreeNote, versionOfFile(QFileInfo(path)));
            return true;
        },
        [](bool) {});
}

void TreeBar::chooseTree() {
    chooseFile(this, tr("Import a family tree"), tr("GEDCOM (*.ged *.GED *.gedcom);;All files (*)"),
               [this](const QString& path) { import(path); });
}

void TreeBar::import(const QString& path) {
    showButtons({});
    tell(tr("Reading %1…").arg(QFileInfo(path).fileName()));
    job_.start([path](const std::stop_token&) { return album::TreeFile::read(path); },
               [this](album::TreeFile file) { store(std::move(file)); });
}

void TreeBar::store(album::TreeFile file) {
    leftOut_ = file.leftOut;
    const QString outcome =
        tr("Imported %1 from %2.").arg(Captions::people(std::ssize(file.people)), file.name);
    // If the library refuses it, the document says why.
    connect(&context_.document, &Document::failed, this, &QWidget::hide, Qt::SingleShotConnection);
    context_.document.edit(
        [file = std::make_shared<album::TreeFile>(std::move(file)), outcome](album::Album& album) {
            album.importTree(std::move(*file));
            return outcome;
        },
        [this, outcome] {
            rememberOffer();
            if (leftOut_.isEmpty()) return hide();
            showButtons({details_, close_});
            tell(outcome + ' ' + tr("Dates or links that were left out: %L1.").arg(leftOut_.size()));
        });
}

void TreeBar::showButtons(std::initializer_list<QAction*> shown) {
    for (QAction* action : {accept_, decline_, details_, close_})
        action->setVisible(std::ranges::count(shown, action) > 0);
}

}  // namespace likeness::ui::people_workspace
