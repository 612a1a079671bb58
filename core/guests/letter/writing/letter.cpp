#include "core/guests/letter/writing/letter.h"

#include <QIODevice>

#include <set>

#include "core/album/exports/destination.h"
#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "core/guests/family/face_pictures.h"
#include "core/guests/letter/writing/paper.h"
#include "core/guests/letter/writing/web_page.h"

namespace likeness::letter {
namespace {

bool showsMoreThanFace(const guests::FaceSource& source) {
    const QSize size = photos::sizeOf(source.part, source.pageSize);
    return 3 * source.face.box.width() < std::max(size.width(), size.height());
}

std::vector<Item> itemsOf(const album::Snapshot& album, const Letter& letter, const QString& workerProgram,
                          const std::stop_token& stop) {
    guests::FacePictures pictures(album.libraryFile, workerProgram);
    std::vector<Item> items;
    for (int number = 1; number <= letter.size(); ++number) {
        if (stop.stop_requested()) throw io::Failure(QObject::tr("The letter was cancelled."));
        const auto source = guests::FaceSource::of(*album.catalog, letter.face(number));
        Item item{number, letter.asksName(number)};
        try {
            if (!item.asksName)
                item.photo = pictures.unframedPhoto(source);
            else if (showsMoreThanFace(source))
                item.photo = QImage::fromData(pictures.wholePhoto(source));
        } catch (const io::Failure&) {
            item.photo = {};  // its file cannot be read now, and the face alone must do
        }
        if (item.asksName || item.photo.isNull()) item.face = QImage::fromData(pictures.portrait(source));
        items.push_back(std::move(item));
    }
    return items;
}

std::vector<QString> namesInUse(const people::Result& result) {
    std::set<QString> names;
    for (const people::Person& person : result.people)
        if (!person.name.empty() && !person.isNameGuessed) names.insert(QString::fromStdString(person.name));
    return {names.begin(), names.end()};
}

}  // namespace

QString Cover::fromAndTo(const QString& recipient) const {
    const QString name = sender.simplified();
    return name.isEmpty() ? language.translate("Letter", "For %1").arg(recipient)
                          : language.translate("Letter", "From %1, for %2").arg(name, recipient);
}

void Cover::requireShortEnough() const {
    if (sender.size() > kLongestSender || message.size() > kLongestMessage)
        throw io::Failure(QObject::tr("Your name may have up to %1 letters, and your message up to %2.")
                              .arg(kLongestSender)
                              .arg(kLongestMessage));
}

void writeLetter(const album::Snapshot& album, const Letter& letter, const Cover& cover,
                 const QString& workerProgram, const QString& file, bool replace,
                 const std::stop_token& stop) {
    cover.requireShortEnough();
    exports::saveExport(exports::PhotoFolders(*album.catalog), file, replace, [&](QIODevice& out) {
        const std::vector<Item> items = itemsOf(album, letter, workerProgram, stop);
        const Wording wording = wordingOf(letter, cover);
        if (file.endsWith(".pdf", Qt::CaseInsensitive))
            printOnPaper(out, wording, items);
        else
            out.write(webPageOf(letter, wording, items, namesInUse(*album.result)));
        // Before the file appears, so that no letter goes out whose numbers are unknown.
        const auto database = library::openLibrary(album.libraryFile, library::IfAbsent::Refuse);
        database->write([&] { library::saveLetter(*database, letter); });
    });
}

}  // namespace likeness::letter
