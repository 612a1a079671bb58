#pragma once

#include "core/album/exports/files/copy_writer.h"

namespace likeness::exports {

struct LooseFile {
    const library::Photo* photo;
    QString stem;  ///< its path below the export's folder, without an extension
};

/// Writes photos into a folder that may hold other files, and an earlier export. A photo's earlier file is
/// replaced if it is as it was left, also where its name has changed. Nothing else is ever replaced.
void writeLooseFiles(Job& job, CopyWriter& writer, const std::vector<LooseFile>& files);

}  // namespace likeness::exports
