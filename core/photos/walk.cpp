#include "core/photos/walk.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <QHash>
#include <QObject>
#include <QSet>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "core/common/io/failure.h"
#include "core/photos/file_kinds.h"
#include "core/photos/file_names.h"

namespace likeness::photos {
namespace {

bool isJunkFolder(const QString& name) {
    static const QSet<QString> junk{"@eadir",
                                    "#recycle",
                                    "#snapshot",
                                    "@recycle",
                                    "$recycle.bin",
                                    "recycler",
                                    "__macosx",
                                    "@recently-snapshot",
                                    "@__thumb",
                                    "lost+found",
                                    "system volume information"};
    const QString lower = name.toLower();
    return junk.contains(lower) || lower.endsWith(u".lrdata");
}

qint64 modifiedOf(const struct stat& status) {
    return status.st_mtim.tv_sec * qint64(1000) + status.st_mtim.tv_nsec / 1'000'000;
}

// Stamps are stored, so they cannot use qHash, which changes between versions of Qt.
quint64 mixStamp(quint64 stamp, quint64 value) {
    stamp = (stamp ^ value) * 0x9E3779B97F4A7C15U;
    return stamp ^ (stamp >> 29);
}

struct FolderListing {
    std::vector<FoundFile> photos, raws;  // by name
    std::map<FileKind, QHash<QString, quint64>> sidecars;

    quint64 stampOf(const QString& photoName) const {
        quint64 stamp = 0;
        for (const auto& [kind, stamps] : sidecars)
            for (const QString& name : sidecarNames(photoName, kind))
                if (const quint64 one = stamps.value(name)) stamp = mixStamp(stamp, one);
        return stamp;
    }
};

class Walker {
public:
    Walker(const QString& folder, const std::stop_token& stop) : folder_(folder), stop_(stop) {
        // A link to a folder above this one would bring in half of the disk.
        std::error_code ignored;
        auto above = std::filesystem::canonical(nativePath(folder).toStdString(), ignored);
        for (struct stat status{}; above.has_relative_path();) {
            above = above.parent_path();
            if (::stat(above.c_str(), &status) == 0) visited_.emplace(status.st_dev, status.st_ino);
        }
    }

    Walk run() {
        while (!pending_.empty() && !stop_.stop_requested()) {
            const QString prefix = std::move(pending_.front());
            pending_.pop_front();
            visit(prefix);
        }
        std::ranges::sort(found_.files, {}, &FoundFile::path);
        std::ranges::sort(found_.unreadable, {}, &Unreadable::path);
        return std::move(found_);
    }

private:
    void visit(const QString& prefix) {
        const std::unique_ptr<DIR, int (*)(DIR*)> folder(
            ::opendir(nativePath(folder_ + '/' + prefix).constData()), ::closedir);
        struct stat status {};
        if (!folder || ::fstat(::dirfd(folder.get()), &status) != 0) return refuseFolder(prefix, errno);
        if (!visited_.emplace(status.st_dev, status.st_ino).second) return;

        FolderListing listing;
        QStringList links;
        while (!stop_.stop_requested()) {
            errno = 0;
            const dirent* entry = ::readdir(folder.get());
            if (!entry) {
                if (errno != 0) refuseFolder(prefix, errno);
                break;
            }
            takeEntry(::dirfd(folder.get()), *entry, prefix, listing, links);
        }
        // Linked folders go last and in order, so that a photo keeps its real path, and the same one each
        // time.
        links.sort();
        pending_.insert(pending_.end(), links.begin(), links.end());
        addFiles(prefix, listing);
    }

    void takeEntry(int folder, const dirent& entry, const QString& prefix, FolderListing& listing,
                   QStringList& links) {
        const QString name = pathFromNative(entry.d_name);
        const FileKind kind = kindOf(name);
        if (name.startsWith('.') && kind != FileKind::PicasaSidecar) return;
        if (kind == FileKind::Other && entry.d_type == DT_REG) return;

        const bool isPhoto = kind == FileKind::Photo || kind == FileKind::Raw;
        struct stat status {};
        int failed = ::fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW);
        const bool isLink = !failed && S_ISLNK(status.st_mode);
        if (isLink) failed = ::fstatat(folder, entry.d_name, &status, 0);
        if (failed) {
            const QString reason = qt_error_string(errno);
            if (isPhoto || entry.d_type == DT_DIR)
                found_.unreadable.push_back(
                    {prefix + name, QObject::tr("It cannot be opened: %1.").arg(reason)});
        } else if (S_ISDIR(status.st_mode)) {
            if (isJunkFolder(name)) return;
            if (isLink)
                links << prefix + name + '/';
            else
                pending_.push_front(prefix + name + '/');
        } else if (S_ISREG(status.st_mode) && isPhoto) {
            (kind == FileKind::Raw ? listing.raws : listing.photos)
                .push_back({name, status.st_size, modifiedOf(status), 0, {}});
        } else if (S_ISREG(status.st_mode) && kind != FileKind::Other) {
            listing.sidecars[kind][name] = mixStamp(mixStamp(1, status.st_size), modifiedOf(status));
        }
    }

    void addFiles(const QString& prefix, FolderListing& listing) {
        if (!listing.raws.empty()) {
            std::ranges::sort(listing.photos, std::greater(), &FoundFile::path);
            QHash<QString, QString> developed;
            for (const FoundFile& photo : listing.photos)
                if (photo.size > 0) developed[stemOf(photo.path).toLower()] = prefix + photo.path;
            for (FoundFile& raw : listing.raws) raw.companionOf = developed.value(stemOf(raw.path).toLower());
        }
        for (auto* files : {&listing.photos, &listing.raws}) {
            for (FoundFile& file : *files) {
                file.sidecarStamp = listing.stampOf(file.path);
                file.path.prepend(prefix);
                found_.files.push_back(std::move(file));
            }
        }
    }

    void refuseFolder(const QString& prefix, int error) {
        const QString reason = qt_error_string(error);
        if (prefix.isEmpty())
            throw io::Failure(QObject::tr("Cannot read the folder %1: %2").arg(folder_, reason));
        found_.unreadable.push_back(
            {prefix.chopped(1), QObject::tr("The folder cannot be read: %1.").arg(reason)});
    }

    const QString& folder_;
    const std::stop_token& stop_;
    std::deque<QString> pending_{QString()};  // relative, ending in '/'
    std::set<std::pair<dev_t, ino_t>> visited_;
    Walk found_;
};

}  // namespace

Walk walk(const QString& folder, const std::stop_token& stop) {
    if (folder.isEmpty()) throw io::Failure(QObject::tr("No folder was named."));
    return Walker(folder, stop).run();
}

}  // namespace likeness::photos
