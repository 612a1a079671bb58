#include "ui/people/document/history.h"

#include <QSettings>

#include "core/common/io/home.h"

namespace likeness::ui::people_workspace::history {
namespace {

constexpr auto kRecentKey = "people/recentFolders";
constexpr auto kOpenKey = "people/leftOpen";
constexpr int kMostRecentFolders = 8;

}  // namespace

QStringList recentFolders() {
    return QSettings().value(kRecentKey).toStringList();
}

void clearRecentFolders() {
    QSettings().remove(kRecentKey);
}

std::optional<Source> leftOpen() {
    QSettings settings;
    settings.beginGroup(kOpenKey);
    if (settings.value("demo").toBool()) return Source{.isDemo = true};
    if (!settings.contains("folder")) return std::nullopt;
    // Unless the user named the library, it is looked for again: another folder may be at that path by now.
    const QString library = settings.value("library").toString();
    return Source{settings.value("folder").toString(),
                  library.startsWith(io::dataFolder() + '/') ? QString() : library};
}

void noteOpened(const Source& source) {
    QSettings settings;
    forget(source.folder);
    if (!source.isDemo)
        settings.setValue(kRecentKey,
                          (QStringList{source.folder} + recentFolders()).mid(0, kMostRecentFolders));
    settings.beginGroup(kOpenKey);
    settings.setValue("demo", source.isDemo);
    settings.setValue("folder", source.folder);
    settings.setValue("library", source.libraryFile);
}

void noteClosed() {
    QSettings().remove(kOpenKey);
}

void forget(const QString& folder) {
    QStringList folders = recentFolders();
    folders.removeAll(folder);
    QSettings().setValue(kRecentKey, folders);
}

}  // namespace likeness::ui::people_workspace::history
