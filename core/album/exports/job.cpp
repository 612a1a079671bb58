#include "core/album/exports/job.h"

#include <QObject>

#include <algorithm>
#include <set>

#include "core/common/io/failure.h"
#include "core/photos/file_names.h"

namespace likeness::exports {
namespace {

void keepToSolo(std::vector<Appearance>& appearances, const std::set<people::FaceId>& ignored) {
    std::set<people::FaceId> own;
    for (const Appearance& appearance : appearances) own.insert(appearance.face->id);
    const auto hasCompany = [&](const Appearance& appearance) {
        return std::ranges::any_of(appearance.photo->faces, [&](people::FaceId face) {
            return !own.contains(face) && !ignored.contains(face);
        });
    };
    if (!std::ranges::all_of(appearances, hasCompany)) std::erase_if(appearances, hasCompany);
}

}  // namespace

void Job::advance(qint64 done, qint64 total) const {
    if (progress) progress(int(done), int(total));
    if (stop.stop_requested()) throw Stopped();
}

QString Job::photoPath(const QString& relative) const {
    return album.catalog->folder + '/' + relative;
}

void Job::requireOutsidePhotos(const QString& path) const {
    const std::filesystem::path relative = resolved(path).lexically_relative(resolved(album.catalog->folder));
    if (!relative.empty() && *relative.begin() != "..")
        throw io::Failure(
            QObject::tr(
                "%1 is in the photo folder, which Likeness leaves as it is. Choose a place outside it.")
                .arg(path));
}

std::filesystem::path resolved(const QString& path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    std::filesystem::path whole = std::filesystem::absolute(photos::nativePath(path).toStdString(), ignored);
    // weakly_canonical leaves a link to a file that is still to be written.
    for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(whole, ignored); ++links)
        whole = whole.parent_path() / std::filesystem::read_symlink(whole, ignored);
    const std::filesystem::path canonical = std::filesystem::weakly_canonical(whole, ignored);
    return canonical.empty() ? whole.lexically_normal() : canonical;
}

std::vector<Timeline> timelines(const Job& job) {
    const library::Catalog& catalog = *job.album.catalog;
    const people::Result& result = *job.album.result;
    const std::set<people::FaceId> ignored(result.ignored.begin(), result.ignored.end());
    std::vector<Timeline> all;
    for (const people::Person& person : result.people) {
        if (job.options.namedOnly && person.name.empty()) continue;
        Timeline& timeline =
            all.emplace_back(Timeline{&person,
                                      person.name.empty() ? QObject::tr("Person %1").arg(person.id)
                                                          : QString::fromStdString(person.name),
                                      {}});
        for (const people::Moment& moment : person.timeline) {
            const library::Face& face = catalog.faces.at(moment.face);
            timeline.appearances.push_back({&moment, &face, &catalog.photos.at(face.photo)});
        }
        if (job.options.solo) keepToSolo(timeline.appearances, ignored);
        std::set<people::PhotoId> seen;
        std::erase_if(timeline.appearances,
                      [&](const Appearance& one) { return !seen.insert(one.photo->id).second; });
    }
    std::ranges::stable_partition(all,
                                  [](const Timeline& timeline) { return !timeline.person->name.empty(); });
    return all;
}

}  // namespace likeness::exports
