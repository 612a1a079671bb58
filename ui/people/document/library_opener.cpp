#include "ui/people/document/library_opener.h"

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"

namespace likeness::ui::people_workspace {

void LibraryOpener::open(const Source& source) {
    close();
    source_ = source;
    Q_EMIT statusChanged(source.isDemo ? tr("Drawing the demo family…")
                                       : tr("Opening %1…").arg(source.folder));
    albumThread_.run(
        this, [source, seed = seed_](auto& album) { return Document::open(album, source, seed); },
        [this, number = latestRequest_](const Document::Opened& library) {
            if (number != latestRequest_) return;
            history::noteOpened(library.source);
            Q_EMIT opened(library);
        },
        [this, number = latestRequest_](const QString& message) {
            if (number == latestRequest_) Q_EMIT statusChanged(message, true);
        });
}

void LibraryOpener::close(const QString& status) {
    ++latestRequest_;
    source_.reset();
    Q_EMIT closed();
    Q_EMIT statusChanged(status);
}

void LibraryOpener::erase(const Source& source) {
    history::noteClosed();
    history::forget(source.folder);
    close(tr("Deleting the library…"));
    albumThread_.run(
        this,
        [this, source](auto& /*album*/) {
            scanThread_.waitForDone();
            album::Album::erase(source.libraryFile);
            return tr("The library of %1 is deleted.").arg(source.folder);
        },
        [this](const QString& message) { Q_EMIT statusChanged(message); },
        [this](const QString& message) { Q_EMIT statusChanged(message, true); });
}

void LibraryOpener::restore(const Source& source, const QString& backup) {
    close(tr("Restoring the backup…"));
    albumThread_.run(
        this,
        [this, source, backup](auto& album) {
            album.reset();
            scanThread_.waitForDone();
            const QString file =
                source.libraryFile.isEmpty() ? library::libraryFileFor(source.folder) : source.libraryFile;
            library::restoreLibrary(backup, file, source.folder);
            return source;
        },
        [this](const Source& restored) { open(restored); },
        [this, source](const QString& message) {
            open(source);
            Q_EMIT restoreFailed(message);
        });
}

}  // namespace likeness::ui::people_workspace
