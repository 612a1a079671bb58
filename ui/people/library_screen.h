#pragma once

#include <QThreadPool>
#include <QWidget>

#include "ui/common/picture_points.h"
#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class ExportBar;
class GuestDesk;
class LetterBar;
class Notice;
class PageStack;
class ScanBar;
class TreeBar;

/// An open library: its pages, and above them the bars for what goes on in the background.
class LibraryScreen : public QWidget {
    Q_OBJECT

public:
    LibraryScreen(AlbumThread& albumThread, QThreadPool& scanThread, const Document::Opened& opened,
                  const WorkspaceContext& workspace);
    ~LibraryScreen() override;

    Document& document() { return document_; }
    GuestDesk& guests() { return *guests_; }
    LetterBar& letters() { return *letters_; }
    TreeBar& tree() { return *tree_; }
    PageStack& pages() { return *pages_; }

    void rescan();
    void editFolders();
    void exportAlbum(const QString& format = {});
    void backUp();
    /// Gives the keyboard to a relative, and goes to the questions.
    void handOver();

Q_SIGNALS:
    void exploreRequested(const likeness::ui::PicturePoints& points);

private:
    void showNotices();
    void explore(FaceId face);

    QThreadPool& scanThread_;
    Document document_;
    Pictures pictures_;
    Context context_;
    ScanBar* scan_;
    TreeBar* tree_;
    ExportBar* export_;
    LetterBar* letters_;
    std::unique_ptr<GuestDesk> guests_;
    Notice* conflicts_;
    Notice* doubtfulPages_;
    Notice* answerer_;
    Notice* demoHint_;
    PageStack* pages_;
};

}  // namespace likeness::ui::people_workspace
