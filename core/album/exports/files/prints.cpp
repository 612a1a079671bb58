// Each print on a page, and each page of a TIFF or PDF, as a file of its own.
#include "core/album/exports/files/loose_files.h"
#include "core/album/exports/parts.h"

namespace likeness::exports {

void writePrints(Job& job, const QString& out) {
    CopyWriter writer(job, out);
    std::vector<LooseFile> files;
    for (const auto& [id, number] : numberParts(*job.album.catalog)) {
        const library::Photo& photo = job.album.catalog->photos.at(id);
        const QString& path = photo.paths.front();
        const QString folder = path.section('/', 0, -2, QString::SectionSkipEmpty);
        if (job.selection.shows(photo))
            files.push_back({&photo, (folder.isEmpty() ? folder : folder + '/') + stemOfPart(path, number)});
    }
    writeLooseFiles(job, writer, files);
}

}  // namespace likeness::exports
