#include <QObject>
#include <QSet>

#include <algorithm>

#include "core/album/exports/parts.h"
#include "core/album/exports/photo_reader.h"
#include "core/album/exports/timelines.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/common/io/system.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    fs::path name;
    fs::path source;
    const library::Photo* part;  ///< what to cut from the source; null for the file as it is
};

struct PersonFolder {
    fs::path name;
    std::vector<FolderEntry> entries;
};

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

class FolderWriter {
public:
    FolderWriter(Job& job, fs::path root)
        : job_(job), root_(std::move(root)), numbers_(numberParts(*job.album.catalog)), reader_(job) {}

    void write() {
        const Staging staging(root_);
        const std::vector<PersonFolder> folders = plan();
        qint64 done = 0;
        qint64 total = 0;
        for (const PersonFolder& folder : folders) total += std::ssize(folder.entries);
        for (const PersonFolder& folder : folders) {
            fs::create_directory(staging.path() / folder.name);
            for (const FolderEntry& entry : folder.entries) {
                job_.advance(done++, total);
                place(entry, staging.path() / folder.name / entry.name);
            }
        }
        for (const PersonFolder& folder : folders) {
            fs::rename(staging.path() / folder.name, root_ / folder.name);
            ++job_.summary.written;
        }
    }

private:
    /// The folders still to be made, each under a name that is free.
    std::vector<PersonFolder> plan() {
        std::vector<PersonFolder> folders;
        QSet<QString> taken;  // in one letter case, as some drives have only one
        for (const Timeline& timeline : timelines(job_.album, job_.options)) {
            if (!timeline.isFeatured && !job_.options.everybody) continue;
            std::vector<FolderEntry> entries = entriesFor(timeline);
            const QString wanted = folderNameFor(timeline.title);
            for (int number = 1; !entries.empty(); ++number) {
                const QString name = number == 1 ? wanted : wanted + " (" + QString::number(number) + ')';
                const fs::path native = name.toStdString();
                if (taken.contains(name.toCaseFolded())) continue;
                if (!fs::exists(fs::symlink_status(root_ / native)))
                    folders.push_back({native, std::move(entries)});
                else if (holdsExactly(root_ / native, entries))
                    ++job_.summary.unchanged;
                else
                    continue;
                taken << name.toCaseFolded();
                break;
            }
        }
        return folders;
    }

    std::vector<FolderEntry> entriesFor(const Timeline& timeline) {
        const int digits = std::max(3, int(QString::number(timeline.appearances.size()).size()));
        std::vector<FolderEntry> entries;
        for (const Appearance& appearance : timeline.appearances) {
            const QString source = job_.presentPath(*appearance.photo);
            if (source.isEmpty()) {
                ++job_.summary.missing;
                continue;
            }
            const auto number = numbers_.find(appearance.photo->id);
            const bool isPart = number != numbers_.end();
            const QString name = QString::number(entries.size() + 1).rightJustified(digits, '0') + ' ' +
                                 (appearance.guessed ? QObject::tr("(guess) ") : QString()) +
                                 (isPart ? stemOfPart(source, number->second) + ".jpg"
                                         : stemOfPart(source) + '.' + source.section('.', -1));
            entries.push_back({io::toPath(name), io::resolved(source), isPart ? appearance.photo : nullptr});
        }
        return entries;
    }

    bool holdsExactly(const fs::path& folder, const std::vector<FolderEntry>& entries) {
        std::error_code error;
        const auto isThere = [&](const FolderEntry& entry) {
            job_.advance(0, 1);
            const fs::path file = folder / entry.name;
            if (job_.options.links && !entry.part) return fs::read_symlink(file, error) == entry.source;
            return fs::is_regular_file(fs::symlink_status(file, error)) &&
                   fs::file_size(file, error) ==
                       (entry.part ? reader_.readAsFile(*entry.part).size() : fs::file_size(entry.source));
        };
        return std::distance(fs::directory_iterator(folder, error), {}) == std::ssize(entries) &&
               std::ranges::all_of(entries, isThere);
    }

    void place(const FolderEntry& entry, const fs::path& file) try {
        if (entry.part) {
            const QByteArray jpeg = reader_.readAsFile(*entry.part);
            if (!jpeg.isEmpty()) io::saveFile(io::fromPath(file), jpeg);
        } else if (job_.options.links) {
            fs::create_symlink(entry.source, file);
        } else {
            fs::copy_file(entry.source, file);
            std::error_code notOnEveryDrive;
            fs::last_write_time(file, fs::last_write_time(entry.source), notOnEveryDrive);
            io::flushToDisk(file);
        }
    } catch (const fs::filesystem_error& error) {
        throw io::Failure(
            QObject::tr("Cannot export %1: %2")
                .arg(io::fromPath(entry.source), QString::fromStdString(error.code().message())));
    }

    Job& job_;
    fs::path root_;
    PartNumbers numbers_;
    PhotoReader reader_;
};

}  // namespace

void writeFolders(Job& job, const QString& out) {
    job.requireOutsidePhotos(out);
    requireSomePhoto(*job.album.catalog);
    job.summary.missing = countMissing(*job.album.catalog);
    FolderWriter(job, io::resolved(out)).write();
}

}  // namespace likeness::exports
