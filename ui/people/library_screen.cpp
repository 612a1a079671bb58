#include "ui/people/library_screen.h"

#include <QDir>
#include <QVBoxLayout>

#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/answerer_dialog.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/family/tree_bar.h"
#include "ui/people/folders/folders_dialog.h"
#include "ui/people/guests/guest_desk.h"
#include "ui/people/guests/letter_bar.h"
#include "ui/people/home/steps.h"
#include "ui/people/pages/page_stack.h"
#include "ui/people/tasks/explore_points.h"
#include "ui/people/tasks/export_bar.h"
#include "ui/people/tasks/scan_bar.h"
#include "ui/people/widgets/toast.h"

namespace likeness::ui::people_workspace {

LibraryScreen::LibraryScreen(AlbumThread& albumThread, QThreadPool& scanThread,
                             const Document::Opened& opened, const WorkspaceContext& workspace)
    : scanThread_(scanThread),
      document_(albumThread, opened),
      pictures_(document_, workspace.options.workerProgram),
      context_{document_, pictures_, workspace},
      scan_(new ScanBar(context_, scanThread)),
      tree_(new TreeBar(context_)),
      export_(new ExportBar(context_)),
      letters_(new LetterBar(context_)),
      guests_(std::make_unique<GuestDesk>(context_, this)),
      conflicts_(new Notice),
      doubtfulPages_(new Notice),
      answerer_(new Notice),
      demoHint_(new Notice),
      pages_(new PageStack(context_, opened.place)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Notice* notice : std::initializer_list<Notice*>{scan_, tree_, export_, letters_, conflicts_,
                                                         doubtfulPages_, answerer_, demoHint_})
        layout->addWidget(notice);
    layout->addWidget(pages_, 1);
    passFocusTo(pages_, this);
    conflicts_->addButton(tr("Settle"), Qt::CTRL | Qt::Key_K, [this] {
        pages_->go(
            {context_.overview().result().conflicts.empty() ? Screen::Contradictions : Screen::Conflicts});
    });
    doubtfulPages_->addButton(tr("Check them"), Qt::CTRL | Qt::Key_P,
                              [this] { pages_->go({Screen::Prints}); });
    answerer_->addButton(tr("Hand back"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                         [this] { document_.setAnswerer({}); });

    auto* toast = new Toast(this);
    connect(&document_, &Document::announced, toast, &Toast::announce);
    connect(&document_, &Document::failed, this,
            [this](const QString& message) { showError(this, message); });
    connect(&document_, &Document::changed, this, &LibraryScreen::showNotices);
    connect(pages_, &PageStack::placeChanged, this, &LibraryScreen::showNotices);
    connect(pages_, &PageStack::exploreRequested, this, &LibraryScreen::explore);
    connect(export_, &ExportBar::exported, this,
            [this] { document_.query(this, Steps::noteShared, [this](QDate) { pages_->refresh(); }); });
    showNotices();
    rescan();
}

LibraryScreen::~LibraryScreen() {
    guests_.reset();
    // The pages and dialogs use the document and the pictures, which would otherwise go first.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void LibraryScreen::showNotices() {
    const Overview& overview = context_.overview();
    const Screen screen = pages_->place().screen;
    const std::size_t loops = overview.result().conflicts.size();
    const bool settling = screen == Screen::Conflicts || screen == Screen::Contradictions;
    if (settling || (loops == 0 && overview.result().contradictions.empty()))
        conflicts_->hide();
    else
        conflicts_->tell(loops == 0   ? tr("Some dates contradict each other.")
                         : loops == 1 ? tr("Some answers contradict each other.")
                                      : tr("Answers contradict each other in %L1 places.").arg(loops),
                         Notice::Tone::Trouble);
    const std::size_t pages = overview.doubtfulPages().size();
    if (pages == 0 || document_.isScanning() || (screen != Screen::People && screen != Screen::Photos))
        doubtfulPages_->hide();
    else
        doubtfulPages_->tell(pages == 1
                                 ? tr("Likeness is unsure where the prints are on 1 page.")
                                 : tr("Likeness is unsure where the prints are on %L1 pages.").arg(pages));
    if (document_.answerer().empty())
        answerer_->hide();
    else
        answerer_->tell(tr("%1 has the keyboard.").arg(QString::fromStdString(document_.answerer())));
    if (document_.source().isDemo && (screen == Screen::People || screen == Screen::Questions) &&
        overview.snapshot().undoLabel.isEmpty())
        demoHint_->tell(
            tr("A drawn family with its tree. Some files say who is in them, and everybody "
               "keeps a favourite colour for life."));
    else
        demoHint_->hide();
}

void LibraryScreen::rescan() {
    if (!document_.source().isDemo) scan_->start();
}

void LibraryScreen::editFolders() {
    const auto apply = [this](const FoldersDialog::Change& change, const QString& outcome) {
        scan_->stop();  // the folders cannot change under a scan
        document_.edit([=, &scans = scanThread_](album::Album& album) {
            constexpr int kMostMillisecondsToStop = 30'000;
            scans.waitForDone(kMostMillisecondsToStop);
            album.changeFolders(change);
            return outcome;
        });
        // After the edit, even if that was refused.
        document_.query(
            this, [](album::Album&) { return true; }, [this](bool) { rescan(); });
    };
    (new FoldersDialog(context_, apply, this))->open();
}

void LibraryScreen::exportAlbum(const QString& format) {
    export_->choose(format);
}

void LibraryScreen::handOver() {
    new AnswererDialog(document_, this, [this] {
        if (pages_->place().screen != Screen::Questions) pages_->go({Screen::Questions});
    });
}

void LibraryScreen::backUp() {
    const QString name =
        QString("%1 %2.likeness")
            .arg(QDir(document_.source().folder).dirName(), QDate::currentDate().toString(Qt::ISODate));
    chooseNewFile(this, tr("Back up the library"), name, [this](const QString& file) {
        document_.query(
            this,
            [file](album::Album& album) {
                album.backUp(file);
                return file;
            },
            [this](const QString& saved) { Q_EMIT document_.announced(tr("Backed up to %1").arg(saved)); });
    });
}

void LibraryScreen::explore(FaceId face) {
    document_.query(
        this, [face](album::Album& album) { return explorePoints(album, face); },
        [this](const PicturePoints& points) { Q_EMIT exploreRequested(points); });
}

}  // namespace likeness::ui::people_workspace
