#pragma once

#include <QThreadPool>

#include "ui/people/document/document.h"

namespace likeness::ui::people_workspace {

/// Opens, closes, deletes and restores libraries, one at a time, and owns the threads that work on them.
class LibraryOpener : public QObject {
    Q_OBJECT

public:
    explicit LibraryOpener(quint64 seed) : seed_(seed) { scanThread_.setMaxThreadCount(1); }

    /// What is open, is being opened, or failed to open.
    const std::optional<Source>& source() const { return source_; }
    AlbumThread& albumThread() { return albumThread_; }
    QThreadPool& scanThread() { return scanThread_; }

    void open(const Source& source);
    void close(const QString& status = {});
    void erase(const Source& source);
    void restore(const Source& source, const QString& backup);

Q_SIGNALS:
    void opened(const likeness::ui::people_workspace::Document::Opened& library);
    /// The open document, if there is one, must be deleted now.
    void closed();
    void statusChanged(const QString& text, bool isTrouble = false);
    void restoreFailed(const QString& message);

private:
    quint64 seed_;
    std::optional<Source> source_;
    int latestRequest_ = 0;
    QThreadPool scanThread_;
    AlbumThread albumThread_;
};

}  // namespace likeness::ui::people_workspace
