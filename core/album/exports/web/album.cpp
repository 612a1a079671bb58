// The web album's files: one page, or a front page with a folder beside it.
#include "core/album/exports/job.h"
#include "core/album/exports/web/pages.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

QString urlOfName(const QString& path) {
    return QString::fromLatin1(io::nativePath(path.section('/', -1)).toPercentEncoding());
}

void writeOneFile(Job& job, const Account& account, web::PictureSizes sizes, const QString& file) {
    const auto embed = [](const QString&, const QByteArray& jpeg) {
        return "data:image/jpeg;base64," + QString::fromLatin1(jpeg.toBase64());
    };
    job.saveFile(file, [&](QIODevice& page) {
        const web::Pictures pictures = web::makePictures(job, account, sizes, embed);
        web::Pages(account, pictures, {}).writeFrontPage(page);
    });
}

void requireOwnFolder(const Job& job, const QString& folder) {
    job.requireOutsidePhotos(folder);
    if (fs::exists(fs::symlink_status(io::toPath(folder))) && !isUnchangedExport(folder))
        throw io::Failure(
            QObject::tr("Cannot write %1: Likeness did not write this folder, or it has changed "
                        "since. Move it away, or choose another name.")
                .arg(folder));
}

void writeWithFolder(Job& job, const Account& account, const QString& file, const QString& folder) {
    requireOwnFolder(job, folder);
    const Staging staging(io::resolved(file).parent_path());
    const fs::path fresh = staging.path() / "new";
    fs::create_directories(fresh / "pictures");
    const auto store = [&](const QString& name, const QByteArray& jpeg) {
        io::saveFile(io::fromPath(fresh) + "/pictures/" + name, jpeg);
        return "pictures/" + name;
    };
    job.saveFile(file, [&](QIODevice& frontPage) {
        const web::Pictures pictures = web::makePictures(job, account, {}, store);
        web::Pages pages(account, pictures, web::Links{"../" + urlOfName(file), urlOfName(folder) + '/'});
        for (std::size_t chapter = 0; chapter < pages.chapters().size(); ++chapter)
            io::saveFile(io::fromPath(fresh) + '/' + pages.chapters()[chapter].id + ".html",
                         [&](QIODevice& page) { pages.writeChapterPage(page, chapter); });
        pages.writeFrontPage(frontPage);
    });
    requireOwnFolder(job, folder);
    if (fs::exists(io::toPath(folder))) fs::rename(io::toPath(folder), staging.path() / "old");
    fs::rename(fresh, io::toPath(folder));
    rememberExport(folder);
    job.summary.folderOfFile = folder;
}

}  // namespace

bool webAlbumNeedsFolder(const album::Snapshot& album, const Options& options) {
    return !web::sizesForOneFile(Account(album, options));
}

void writeWebAlbum(Job& job, const QString& out) {
    const bool intoFolder = out.endsWith('/') || fs::is_directory(io::toPath(out));
    const QString file = intoFolder ? io::fromPath(io::toPath(out) / "index.html") : out;
    job.requireOutsidePhotos(file);
    requireSomePhoto(*job.album.catalog);
    job.summary.missing = countMissing(*job.album.catalog);
    const Account account(job.album, job.options);
    account.requirePhotos();
    if (intoFolder) io::makeFoldersAbove(file);

    const QString real = io::fromPath(io::resolved(file));
    const QString folder = io::fromPath(io::toPath(real).replace_extension()) + "_files";
    const std::optional<web::PictureSizes> sizes = web::sizesForOneFile(account);
    if (!sizes) return writeWithFolder(job, account, real, folder);
    writeOneFile(job, account, *sizes, file);
    // It could hold photos that the user has now chosen to leave out.
    if (isUnchangedExport(folder)) fs::remove_all(io::toPath(folder));
}

}  // namespace likeness::exports
