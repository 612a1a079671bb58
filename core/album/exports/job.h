#pragma once

#include <filesystem>

#include "core/album/exports/exports.h"

// What the writers of the formats share.
namespace likeness::exports {

struct Stopped : std::exception {};

struct Job {
    const album::Snapshot& album;
    const Options& options;
    const Progress& progress;
    const std::stop_token& stop;
    Summary summary;

    /// Reports progress, and throws Stopped if the user has asked for that.
    void advance(qint64 done, qint64 total) const;
    QString photoPath(const QString& relative) const;
    /// Throws io::Failure if `path`, with every link followed, is in the photo folder.
    void requireOutsidePhotos(const QString& path) const;
};

/// A face, with its photo and its place in time.
struct Appearance {
    const people::Moment* moment;
    const library::Face* face;
    const library::Photo* photo;
};

/// A person as the folders and the HTML album show them.
struct Timeline {
    const people::Person* person;
    QString title;                        ///< The name, or "Person 12".
    std::vector<Appearance> appearances;  ///< Oldest first, one for each photo; never empty.
};

/// Named people first, and otherwise the largest first.
std::vector<Timeline> timelines(const Job& job);

/// The absolute path with every link followed, whether or not the file exists.
std::filesystem::path resolved(const QString& path);

void writeSidecars(Job& job, const QString& out);
void writeFolders(Job& job, const QString& out);
void writeHtml(Job& job, QIODevice& page);

}  // namespace likeness::exports
