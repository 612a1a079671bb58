// A folder for each person, with their photos numbered from oldest to newest.
#include <QObject>
#include <QSet>

#include <algorithm>

#include "core/album/exports/files/copy_writer.h"
#include "core/album/exports/parts.h"
#include "core/album/exports/timelines.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

bool isSameFolder(const fs::path& fresh, const fs::path& present) {
    const auto isThere = [&](const fs::directory_entry& entry) {
        return isSameFile(entry, present / entry.path().filename());
    };
    const auto sizeOf = [](const fs::path& folder) {
        return std::distance(fs::directory_iterator(folder), {});
    };
    return fs::is_directory(present) && sizeOf(fresh) == sizeOf(present) &&
           std::all_of(fs::directory_iterator(fresh), {}, isThere);
}

class FolderWriter {
public:
    FolderWriter(Job& job, const QString& out)
        : job_(job), writer_(job, out), numbers_(numberParts(*job.album.catalog)) {}

    void write() {
        std::vector<Timeline> folders = timelines(job_.album, job_.options);
        std::erase_if(folders,
                      [&](const Timeline& each) { return !each.isFeatured && !job_.options.everybody; });
        for (const Timeline& timeline : folders) plan(timeline);
        writer_.write(photos_, true, [&](std::size_t index, const std::vector<StagedFile>& files) {
            for (const StagedFile& file : files) handOut(file, stemsOf_[photos_[index]->id]);
        });
        for (const Timeline& timeline : folders) moveIntoPlace(timeline);
    }

private:
    fs::path stagedFolderOf(const Timeline& timeline) const {
        return writer_.staging() / std::to_string(timeline.person->id);
    }

    void plan(const Timeline& timeline) {
        fs::create_directory(stagedFolderOf(timeline));
        const int digits = std::max(3, int(QString::number(timeline.appearances.size()).size()));
        int position = 0;
        for (const Appearance& appearance : timeline.appearances) {
            const library::Photo& photo = *appearance.photo;
            const QString source = job_.presentPath(photo);
            const bool isPart = numbers_.contains(photo.id);
            const QString stem = io::fromPath(stagedFolderOf(timeline)) + '/' +
                                 QString::number(++position).rightJustified(digits, '0') + ' ' +
                                 (appearance.guessed ? QObject::tr("(guess) ") : QString()) +
                                 stemOfPart(source, isPart ? numbers_.at(photo.id) : PartNumber());
            if (job_.options.links && !isPart) {
                fs::create_symlink(io::resolved(source), io::toPath(stem + '.' + source.section('.', -1)));
                continue;
            }
            if (!stemsOf_.contains(photo.id)) photos_.push_back(&photo);
            stemsOf_[photo.id] << stem;
        }
    }

    /// A group photo is made once, for all who are in it.
    static void handOut(const StagedFile& file, const QStringList& stems) {
        for (const QString& stem : stems.sliced(1)) {
            const fs::path copy = io::toPath(stem + file.ending);
            fs::copy_file(file.path, copy);
            std::error_code notOnEveryDrive;
            fs::last_write_time(copy, fs::last_write_time(file.path), notOnEveryDrive);
        }
        fs::rename(file.path, io::toPath(stems.front() + file.ending));
    }

    void moveIntoPlace(const Timeline& timeline) {
        const fs::path staged = stagedFolderOf(timeline);
        const QString wanted = fileNameFor(timeline.title);
        for (int number = 1; !fs::is_empty(staged); ++number) {
            const QString name = number == 1 ? wanted : wanted + " (" + QString::number(number) + ')';
            const fs::path place = writer_.root() / io::toPath(name);
            const bool isFree = !fs::exists(fs::symlink_status(place));
            if (taken_.contains(name.toCaseFolded()) || (!isFree && !isSameFolder(staged, place))) continue;
            if (isFree) fs::rename(staged, place);
            ++(isFree ? job_.summary.written : job_.summary.unchanged);
            taken_ << name.toCaseFolded();
            return;
        }
    }

    Job& job_;
    CopyWriter writer_;
    PartNumbers numbers_;
    std::vector<const library::Photo*> photos_;
    std::map<people::PhotoId, QStringList> stemsOf_;  ///< where each photo goes, without the extension
    QSet<QString> taken_;                             ///< in one letter case, as some drives have only one
};

}  // namespace

void writeFolders(Job& job, const QString& out) {
    job.summary.missing = countMissing(*job.album.catalog);
    FolderWriter(job, out).write();
}

}  // namespace likeness::exports
