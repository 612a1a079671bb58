#include "core/photos/walk.h"

#include <QHash>
#include <QObject>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/photos/companions.h"
#include "core/photos/left_out.h"
#include "core/photos/tags/sidecar_files.h"

namespace likeness::photos {
namespace {

namespace fs = std::filesystem;

FoundFile statusOf(const fs::path& path, const QString& name, std::error_code& error) {
    using namespace std::chrono;
    const fs::file_time_type time = fs::last_write_time(path, error);
    if (error) return {};
    const auto modified = floor<milliseconds>(file_clock::to_sys(time));
    return {name, qint64(fs::file_size(path, error)), modified.time_since_epoch().count(), 0, {}};
}

// Stamps are stored, so they cannot use qHash, which changes between versions of Qt.
quint64 mixStamp(quint64 stamp, quint64 value) {
    stamp = (stamp ^ value) * 0x9E3779B97F4A7C15U;
    return stamp ^ (stamp >> 29);
}

quint64 fileStamp(const FoundFile& file) {
    return mixStamp(mixStamp(1, file.size), file.modified);
}

QStringList namesOfNonEmpty(const std::vector<FoundFile>& files) {
    QStringList names;
    for (const FoundFile& file : files)
        if (file.size > 0) names << file.path;
    return names;
}

struct FolderListing {
    std::vector<FoundFile> photos, raws;  // by name
    std::map<FileKind, QHash<QString, quint64>> sidecars;
    QStringList folders, linkedFolders;
    quint64 contacts = 0;

    /// A name that is corrected in Picasa changes a file in another folder.
    void stampContacts(const QString& pathInFolder) {
        if (!sidecars.contains(FileKind::PicasaSidecar)) return;
        for (const QString& path : picasaContactFiles(pathInFolder))
            contacts = mixStamp(contacts, fileStamp(fileAt(path)));
    }

    quint64 stampOf(const QString& photoName) const {
        quint64 stamp = contacts;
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
        for (fs::path above = io::resolved(folder); above.has_relative_path();)
            visited_.insert(above = above.parent_path());
    }

    Walk run() {
        while (!pending_.empty() && !stop_.stop_requested()) {
            const QString prefix = std::move(pending_.front());
            pending_.pop_front();
            visit(prefix);
        }
        listNotRead();
        std::ranges::sort(found_.files, {}, &FoundFile::path);
        std::ranges::sort(found_.unreadable, {}, &Unreadable::path);
        return std::move(found_);
    }

private:
    void visit(const QString& prefix) {
        std::error_code error;
        const fs::path folder = fs::canonical(io::toPath(folder_ + '/' + prefix), error);
        if (error) return refuseFolder(prefix, error);
        if (!visited_.insert(folder).second) return;
        // The folder that the user chose is read, whatever it holds.
        if (!prefix.isEmpty() && isMarkedAsLeftOut(folder)) return;

        FolderListing listing;
        for (fs::directory_iterator entry(folder, error), end; entry != end && !stop_.stop_requested();
             entry.increment(error))
            takeEntry(*entry, prefix, listing);
        if (error) refuseFolder(prefix, error);
        // Linked folders go last and in order, so that a photo keeps its real path, the same one each time.
        listing.linkedFolders.sort();
        pending_.insert(pending_.begin(), listing.folders.begin(), listing.folders.end());
        pending_.insert(pending_.end(), listing.linkedFolders.begin(), listing.linkedFolders.end());
        listing.stampContacts(folder_ + '/' + prefix);
        addFiles(prefix, listing);
    }

    void takeEntry(const fs::directory_entry& entry, const QString& prefix, FolderListing& listing) {
        const QString name = io::fromPath(entry.path().filename());
        const FileKind kind = kindOf(name);
        if (name.startsWith('.') && kind != FileKind::PicasaSidecar) return;

        const bool isPhoto = kind == FileKind::Photo || kind == FileKind::Raw;
        std::error_code error;
        if (entry.is_directory(error)) {
            if (!isLeftOutFolder(name, io::fromPath(entry.path().parent_path().filename())))
                (entry.is_symlink(error) ? listing.linkedFolders : listing.folders) << prefix + name + '/';
            return;
        }
        if (kind == FileKind::Other && !whyNotRead(name).isEmpty())
            notRead_[extensionOf(name)] << prefix + name;
        if (kind == FileKind::Other || (!error && !entry.is_regular_file(error))) return;
        const FoundFile file = statusOf(entry, name, error);
        if (error && isPhoto)
            found_.unreadable.push_back(
                {prefix + name, QObject::tr("It cannot be opened: %1.").arg(error.message().c_str())});
        else if (isPhoto)
            (kind == FileKind::Raw ? listing.raws : listing.photos).push_back(file);
        else if (!error)
            listing.sidecars[kind][name] = fileStamp(file);
    }

    void addFiles(const QString& prefix, FolderListing& listing) {
        const QHash<QString, QString> originals = likelyOriginals(namesOfNonEmpty(listing.photos));
        for (FoundFile& photo : listing.photos)
            if (originals.contains(photo.path)) photo.companionOf = prefix + originals[photo.path];
        if (!listing.raws.empty()) {
            const QHash<QString, QString> companions =
                likelyCompanions(namesOfNonEmpty(listing.raws), namesOfNonEmpty(listing.photos));
            for (FoundFile& raw : listing.raws)
                if (companions.contains(raw.path)) raw.companionOf = prefix + companions[raw.path];
        }
        for (auto* files : {&listing.photos, &listing.raws}) {
            for (FoundFile& file : *files) {
                file.sidecarStamp = listing.stampOf(file.path);
                file.path.prepend(prefix);
                found_.files.push_back(std::move(file));
            }
        }
    }

    /// One entry for each extension, so that a phone's videos do not bury the photos that are damaged.
    void listNotRead() {
        for (const auto& [extension, paths] : notRead_) {
            const QString first = std::ranges::min(
                paths, {}, [](const QString& path) { return std::pair(path.count('/'), path); });
            QString reason = whyNotRead(fileNameOf(first));
            if (paths.size() > 1)
                reason +=
                    ' ' + QObject::tr("This goes for all %L1 %2 files.").arg(paths.size()).arg(extension);
            found_.unreadable.push_back({first, reason});
        }
    }

    void refuseFolder(const QString& prefix, const std::error_code& error) {
        const QString reason = QString::fromStdString(error.message());
        if (prefix.isEmpty())
            throw io::Failure(QObject::tr("Cannot read the folder %1: %2").arg(folder_, reason));
        found_.unreadable.push_back(
            {prefix.chopped(1), QObject::tr("The folder cannot be read: %1.").arg(reason)});
    }

    const QString& folder_;
    const std::stop_token& stop_;
    std::deque<QString> pending_{QString()};  // relative, ending in '/'
    std::set<fs::path> visited_;
    std::map<QString, QStringList> notRead_;  // by extension
    Walk found_;
};

}  // namespace

Walk walk(const QString& folder, const std::stop_token& stop) {
    if (folder.isEmpty()) throw io::Failure(QObject::tr("No folder was named."));
    return Walker(folder, stop).run();
}

FoundFile fileAt(const QString& path) {
    std::error_code error;
    const FoundFile file = statusOf(io::toPath(path), path, error);
    return error ? FoundFile{path, -1, 0, 0, {}} : file;
}

FoundFile lookAt(const QString& photoPath) {
    FolderListing listing;
    for (const FileKind kind : {FileKind::XmpSidecar, FileKind::TakeoutSidecar, FileKind::PicasaSidecar})
        for (const QString& path : sidecarsBeside(photoPath, kind))
            listing.sidecars[kind][fileNameOf(path)] = fileStamp(fileAt(path));
    listing.stampContacts(photoPath);
    FoundFile file = fileAt(photoPath);
    file.sidecarStamp = listing.stampOf(fileNameOf(photoPath));
    return file;
}

}  // namespace likeness::photos
