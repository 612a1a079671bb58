#include "core/album/exports/files/loose_files.h"

#include <QCryptographicHash>
#include <QScopeGuard>

#include <algorithm>
#include <span>

#include "core/common/io/files.h"
#include "core/common/io/system.h"
#include "core/photos/walk.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

QByteArray shortDigest(const QString& text) {
    constexpr int kDigits = 24;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(kDigits);
}

/// Which photo each file that exports left in a folder is of. It knows a file by its path, size and time,
/// since a digest of the content would take longer than writing it. It keeps only digests.
class Ledger {
public:
    explicit Ledger(const fs::path& root) : record_(recordOfExport(io::fromPath(root)) + "-files") {
        if (!io::isFile(record_)) return;
        for (const QByteArray& line : io::openFile(record_)->readAll().split('\n'))
            if (const QByteArrayList pair = line.split(' '); pair.size() == 2) photos_[pair[0]] = pair[1];
    }

    /// Empty for a file that no export wrote, or that has changed since.
    QByteArray photoIn(const fs::path& file) const { return photos_.value(stampOf(file)); }
    void note(const fs::path& file, const QByteArray& photo) { photos_[stampOf(file)] = photo; }
    void forget(const fs::path& file) { photos_.remove(stampOf(file)); }

    void save() const try {
        QByteArray lines;
        for (const auto& [stamp, photo] : photos_.asKeyValueRange()) lines += stamp + ' ' + photo + '\n';
        io::makeFoldersAbove(record_);
        io::saveFile(record_, lines);
    } catch (const std::exception& failure) {
        // The files are whole. The next export only passes over those that it would change.
        qWarning("%s", failure.what());
    }

private:
    static QByteArray stampOf(const fs::path& file) {
        const photos::FoundFile found = photos::fileAt(io::fromPath(file));
        return shortDigest(QString("%1 %2 ").arg(found.size).arg(found.modified) + found.path);
    }

    QString record_;
    QHash<QByteArray, QByteArray> photos_;
};

class LooseFilePlacer {
public:
    LooseFilePlacer(Job& job, fs::path root) : job_(job), root_(std::move(root)), ledger_(root_) {}

    void place(const LooseFile& wanted, const std::vector<StagedFile>& staged) {
        const QByteArray photo =
            shortDigest(job_.album.catalog->ids.value(0) + ' ' + QString::number(wanted.photo->id));
        const QString first = io::fromPath(root_) + '/' + wanted.stem;
        enter(io::toPath(first).parent_path());
        const QString stem = freeStem(first, staged.front().ending, photo);
        if (!put(staged.front().path, io::toPath(stem + staged.front().ending), photo)) return;
        for (const StagedFile& sidecar : std::span(staged).subspan(1))
            put(sidecar.path, io::toPath(stem + sidecar.ending), photo);
        // What is left is the same photo under the name that it had before.
        for (const fs::path& earlier : earlierFiles_[photo]) {
            if (ledger_.photoIn(earlier) != photo) continue;
            ledger_.forget(earlier);
            fs::remove(earlier);
        }
    }

    void finish() const { ledger_.save(); }

private:
    void enter(const fs::path& folder) {
        if (!entered_.insert(folder).second) return;
        job_.requireOutsidePhotos(io::fromPath(folder));
        fs::create_directories(folder);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder))
            if (const QByteArray photo = ledger_.photoIn(entry); !photo.isEmpty())
                earlierFiles_[photo].insert(entry);
    }

    QString freeStem(const QString& first, const QString& ending, const QByteArray& photo) {
        // In one letter case, as some drives have only one.
        for (int& number = lastNumbers_[(first + ending).toCaseFolded()];;) {
            const QString stem = ++number == 1 ? first : first + " (" + QString::number(number) + ')';
            const QByteArray owner = ledger_.photoIn(io::toPath(stem + ending));
            if (owner.isEmpty() || owner == photo) return stem;
        }
    }

    bool put(const fs::path& staged, const fs::path& file, const QByteArray& photo) {
        if (isSameFile(staged, file)) {
            fs::remove(staged);
            ++job_.summary.unchanged;
        } else if (!fs::exists(fs::symlink_status(file)) || ledger_.photoIn(file) == photo ||
                   isUnchangedExport(io::fromPath(file))) {
            ledger_.forget(file);
            fs::rename(staged, file);
            ++job_.summary.written;
        } else {
            job_.passOver(io::fromPath(file),
                          QObject::tr("Likeness did not write this file, or it has changed since."));
            return false;
        }
        ledger_.note(file, photo);
        earlierFiles_[photo].erase(file);
        return true;
    }

    Job& job_;
    fs::path root_;
    Ledger ledger_;
    std::set<fs::path> entered_;
    QHash<QByteArray, std::set<fs::path>> earlierFiles_;
    QHash<QString, int> lastNumbers_;
};

}  // namespace

void writeLooseFiles(Job& job, CopyWriter& writer, const std::vector<LooseFile>& files) {
    std::vector<const library::Photo*> photos(files.size());
    std::ranges::transform(files, photos.begin(), &LooseFile::photo);
    LooseFilePlacer placer(job, writer.root());
    const auto finish = qScopeGuard([&] { placer.finish(); });
    writer.write(photos, false, [&](std::size_t index, const std::vector<StagedFile>& staged) {
        placer.place(files[index], staged);
    });
}

}  // namespace likeness::exports
