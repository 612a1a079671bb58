#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <QObject>
#include <QScopeGuard>
#include <QSet>

#include <algorithm>

#include "core/album/exports/job.h"
#include "core/common/io/failure.h"
#include "core/photos/file_kinds.h"
#include "core/photos/file_names.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    fs::path name;
    fs::path source;
};

struct PersonFolder {
    fs::path name;
    std::vector<FolderEntry> entries;
};

/// Leaves room for a number and an extension within the usual limit of 255 bytes.
QString shortened(QString name) {
    constexpr int kMostBytes = 220;
    name.truncate(kMostBytes);
    while (photos::nativePath(name).size() > kMostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return name;
}

/// Characters that a path or a Windows drive gives a meaning become their full-width twins, which read the
/// same.
QString folderNameFor(const QString& title) {
    const auto twin = [](QChar character) { return QChar(character.unicode() + 0xFEE0); };
    QString name = title;
    for (QChar& character : name) {
        if (character.category() == QChar::Other_Control) character = ' ';
        if (QStringView(u"/\\:*?\"<>|").contains(character)) character = twin(character);
    }
    name = shortened(name.simplified()).trimmed();
    if (name.startsWith('.')) name.front() = twin('.');
    if (name.endsWith('.')) name.back() = twin('.');
    return name.isEmpty() ? "_" : name;
}

std::vector<FolderEntry> entriesFor(Job& job, const Timeline& timeline) {
    const int digits = std::max(3, int(QString::number(timeline.appearances.size()).size()));
    std::vector<FolderEntry> entries;
    for (const Appearance& appearance : timeline.appearances) {
        const QStringList& paths = appearance.photo->paths;
        const auto present = std::ranges::find_if(
            paths, [&](const QString& path) { return photos::isFile(job.photoPath(path)); });
        if (appearance.photo->missing || present == paths.end()) {
            ++job.summary.missing;
            continue;
        }
        const QString original = present->section('/', -1);
        const QString stem = photos::stemOf(original);
        const QString name = QString::number(entries.size() + 1).rightJustified(digits, '0') + ' ' +
                             shortened(stem) + original.mid(stem.size());
        entries.push_back({photos::nativePath(name).toStdString(), resolved(job.photoPath(*present))});
    }
    return entries;
}

bool holdsExactly(const fs::path& folder, const std::vector<FolderEntry>& entries, bool links) {
    std::error_code error;
    const auto isThere = [&](const FolderEntry& entry) {
        const fs::path file = folder / entry.name;
        if (links) return fs::read_symlink(file, error) == entry.source;
        return !fs::is_symlink(file, error) && fs::file_size(file, error) == fs::file_size(entry.source);
    };
    return std::ranges::all_of(entries, isThere) &&
           std::distance(fs::directory_iterator(folder, error), fs::directory_iterator()) ==
               std::ssize(entries);
}

/// The folders still to be made, each under a name that is free.
std::vector<PersonFolder> planFolders(Job& job, const fs::path& out) {
    std::vector<PersonFolder> plan;
    QSet<QString> taken;  // in one letter case, as some drives have only one
    for (const Timeline& timeline : timelines(job)) {
        std::vector<FolderEntry> entries = entriesFor(job, timeline);
        const QString wanted = folderNameFor(timeline.title);
        for (int number = 1; !entries.empty(); ++number) {
            const QString name = number == 1 ? wanted : wanted + " (" + QString::number(number) + ')';
            const fs::path native = name.toStdString();
            if (taken.contains(name.toCaseFolded())) continue;
            if (!fs::exists(fs::symlink_status(out / native)))
                plan.push_back({native, std::move(entries)});
            else if (holdsExactly(out / native, entries, job.options.links))
                ++job.summary.unchanged;
            else
                continue;
            taken << name.toCaseFolded();
            break;
        }
    }
    return plan;
}

void fillFolders(const Job& job, const std::vector<PersonFolder>& plan, const fs::path& staging) {
    qint64 done = 0;
    qint64 total = 0;
    for (const PersonFolder& folder : plan) total += std::ssize(folder.entries);
    for (const PersonFolder& folder : plan) {
        fs::create_directories(staging / folder.name);
        for (const FolderEntry& entry : folder.entries) {
            job.advance(done++, total);
            const fs::path file = staging / folder.name / entry.name;
            if (job.options.links) {
                fs::create_symlink(entry.source, file);
            } else {
                fs::copy_file(entry.source, file);
                std::error_code notOnEveryDrive;
                fs::last_write_time(file, fs::last_write_time(entry.source), notOnEveryDrive);
            }
        }
    }
}

}  // namespace

// The folders are filled in a hidden one and moved out when all are whole. The next export clears away what a
// killed one left there.
void writeFolders(Job& job, const QString& out) try {
    job.requireOutsidePhotos(out);
    const fs::path root = resolved(out);
    const auto lastError = [&] { return fs::filesystem_error({}, root, {errno, std::generic_category()}); };
    fs::create_directories(root);
    const int handle = ::open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) throw lastError();
    const auto unlock = qScopeGuard([&] { ::close(handle); });
    if (::flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw io::Failure(QObject::tr("Another export is writing to %1.").arg(out));

    const fs::path staging = root / ".likeness-unfinished";
    fs::remove_all(staging);
    const auto clearAway = qScopeGuard([&] {
        std::error_code ignored;
        fs::remove_all(staging, ignored);
    });
    const std::vector<PersonFolder> plan = planFolders(job, root);
    fillFolders(job, plan, staging);
    if (::syncfs(handle) != 0) throw lastError();
    for (const PersonFolder& folder : plan) {
        fs::rename(staging / folder.name, root / folder.name);
        ++job.summary.written;
    }
} catch (const fs::filesystem_error& error) {
    const QString reason = QString::fromStdString(error.code().message());
    const QString source = photos::pathFromNative(error.path1().c_str());
    throw io::Failure(error.path2().empty()
                          ? QObject::tr("Cannot write %1: %2").arg(out, reason)
                          : QObject::tr("Cannot put %1 into %2: %3").arg(source, out, reason));
}

}  // namespace likeness::exports
