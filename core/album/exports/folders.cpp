#include <QObject>
#include <QSet>

#include <algorithm>

#include "core/album/exports/job.h"
#include "core/album/exports/timelines.h"
#include "core/common/io/failure.h"
#include "core/common/io/system.h"
#include "core/photos/file_kinds.h"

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

/// Leaves room for a number, a mark and an extension within the usual limit of 255 bytes.
QString shortened(QString name) {
    constexpr int kMostBytes = 220;
    name.truncate(kMostBytes);
    while (io::nativePath(name).size() > kMostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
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
        const QString source = job.presentPath(*appearance.photo);
        if (source.isEmpty()) {
            ++job.summary.missing;
            continue;
        }
        const QString original = source.section('/', -1);
        const QString stem = photos::stemOf(original);
        const QString name = QString::number(entries.size() + 1).rightJustified(digits, '0') + ' ' +
                             (appearance.guessed ? QObject::tr("(guess) ") : QString()) + shortened(stem) +
                             original.mid(stem.size());
        entries.push_back({io::toPath(name), io::resolved(source)});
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
    for (const Timeline& timeline : timelines(job.album, job.options)) {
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

void place(const FolderEntry& entry, const fs::path& file, bool asLink) try {
    if (asLink) return fs::create_symlink(entry.source, file);
    fs::copy_file(entry.source, file);
    std::error_code notOnEveryDrive;
    fs::last_write_time(file, fs::last_write_time(entry.source), notOnEveryDrive);
    io::flushToDisk(file);
} catch (const fs::filesystem_error& error) {
    throw io::Failure(QObject::tr("Cannot export %1: %2")
                          .arg(io::fromPath(entry.source), QString::fromStdString(error.code().message())));
}

void fillFolders(const Job& job, const std::vector<PersonFolder>& plan, const fs::path& staging) {
    qint64 done = 0;
    qint64 total = 0;
    for (const PersonFolder& folder : plan) total += std::ssize(folder.entries);
    for (const PersonFolder& folder : plan) {
        fs::create_directories(staging / folder.name);
        for (const FolderEntry& entry : folder.entries) {
            job.advance(done++, total);
            place(entry, staging / folder.name / entry.name, job.options.links);
        }
    }
}

}  // namespace

void writeFolders(Job& job, const QString& out) {
    job.requireOutsidePhotos(out);
    const fs::path root = io::resolved(out);
    const Staging staging(root);
    const std::vector<PersonFolder> plan = planFolders(job, root);
    fillFolders(job, plan, staging.path());
    for (const PersonFolder& folder : plan) {
        fs::rename(staging.path() / folder.name, root / folder.name);
        ++job.summary.written;
    }
}

}  // namespace likeness::exports
