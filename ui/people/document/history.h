#pragma once

#include <QStringList>

#include <optional>

namespace likeness::ui::people_workspace {

/// What to open. The demo's folder and library are filled in on opening, as is an empty library file.
struct Source {
    QString folder = {};
    QString libraryFile = {};
    bool isDemo = false;
};

/// What was open before, kept in QSettings.
namespace history {

/// The latest first.
QStringList recentFolders();
void clearRecentFolders();

/// What was open when the window last closed.
std::optional<Source> leftOpen();

void noteOpened(const Source& source);
void noteClosed();
void forget(const QString& folder);

}  // namespace history
}  // namespace likeness::ui::people_workspace
