#pragma once

#include <QStringList>

#include <chrono>
#include <functional>
#include <stop_token>

#include "core/faces/models/model_files.h"

/// Both ways of getting the models block, skip what is already sound, replace what is damaged, and put a file
/// in place only once it is checked. They throw io::Failure; the files finished by then stay.
namespace likeness::models {

struct Progress {
    QString name;         ///< the file under way
    double fraction = 0;  ///< of the whole download, from 0 to 1
};

struct DownloadOptions {
    Catalogue files = catalogue();
    std::chrono::milliseconds patience = std::chrono::seconds(20);  ///< the longest silence of a server
};

/// Downloads from the publishers. One that fails does not keep the others from being tried.
/// `progress` is called on this thread. Returns false where it was stopped.
bool download(const QString& folder, const std::function<void(const Progress&)>& progress,
              const std::stop_token& stop, const DownloadOptions& options = {});

/// Copies the models that `source` holds, as they are or as the .bz2 files that dlib publishes, and returns
/// their names. Throws where it holds a damaged one, or none of those that are needed.
QStringList copyFrom(const QString& source, const QString& folder, const Catalogue& files = catalogue());

}  // namespace likeness::models
