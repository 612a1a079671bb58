#include "tests/core/album/session/scanned_album.h"

#include "core/album/session/translation.h"
#include "core/common/tables/table.h"

namespace likeness::people {
namespace {

std::map<QString, LabelledAlbum::Label> readTruth(const QString& path) {
    const tables::Table table = tables::readTable(path);
    std::map<QString, int> people;
    std::map<QString, LabelledAlbum::Label> truth;
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto cell = [&](const char* name) { return table.text(row, table.findColumn(name).value()); };
        truth[cell("photo")] = {
            people.try_emplace(cell("person"), static_cast<int>(people.size())).first->second,
            cell("age").toInt()};
    }
    return truth;
}

}  // namespace

LabelledAlbum readAlbum(const QString& folder, album::Album& library) {
    const auto truth = readTruth(folder + "/truth.csv");
    LabelledAlbum labelled;
    for (const auto& [id, photo] : library.catalog().photos) {
        auto embeddings = library.embeddings(photo.faces);
        float nearest = 1;  // in widths of the face
        std::optional<FaceId> central;
        for (std::size_t i = 0; i < photo.faces.size(); ++i) {
            Face face = album::engineFace(library.catalog().faces.at(photo.faces[i]), photo);
            face.embedding = std::move(embeddings[i]);
            if (const float distance = face.offCentre / face.prominence; distance < nearest) {
                nearest = distance;
                central = face.id;
            }
            labelled.faces.push_back(std::move(face));
        }
        if (const auto label = truth.find(photo.paths.first()); central && label != truth.end())
            labelled.labels[*central] = label->second;
    }
    return labelled;
}

}  // namespace likeness::people
