#include <QTemporaryFile>

#include "core/album/exports/book/book.h"
#include "core/common/io/failure.h"

namespace likeness::exports {
namespace {

/// Keeps the JPEG files on disk, so that memory does not grow with the book.
class JpegSpool {
public:
    void keep(int picture, const QByteArray& jpeg) {
        const bool isOpen = file_.isOpen() || file_.open();
        places_[picture] = {file_.pos(), jpeg.size()};
        if (!isOpen || file_.write(jpeg) != jpeg.size() || !file_.flush())
            throw io::Failure(
                QObject::tr("Cannot keep the book's pictures in the folder for temporary files: %1")
                    .arg(file_.errorString()));
    }

    QByteArray read(int picture) {
        const auto [start, length] = places_.at(picture);
        file_.seek(start);
        return file_.read(length);
    }

private:
    QTemporaryFile file_;
    std::map<int, std::pair<qint64, qint64>> places_;
};

}  // namespace

void writeBook(Job& job, const QString& out) {
    requireSomePhoto(*job.album.catalog);
    job.summary.missing = countMissing(*job.album.catalog);
    const Account account(job.album, job.options);
    account.requirePhotos();
    job.saveFile(out, [&](QIODevice& file) {
        book::Book book(job, account);
        for (const auto addPart : {book::addTitlePages, book::addTree, book::addLives, book::addEras,
                                   book::addIndex, book::addStrangers})
            addPart(book);
        const QByteArray pages = book.painted();
        JpegSpool spool;
        book.pictures.make(job, [&](int picture, const QByteArray& jpeg) { spool.keep(picture, jpeg); });
        book::bind(
            {pages, [&](int picture) { return spool.read(picture); }, book.chapters, account.language.code()},
            file);
    });
}

}  // namespace likeness::exports
