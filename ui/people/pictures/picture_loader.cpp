#include "ui/people/pictures/picture_loader.h"

#include <QTransform>

#include "core/album/library/thumbnails.h"
#include "core/album/scan/decoder.h"
#include "core/photos/crop.h"
#include "core/photos/restore.h"

namespace likeness::ui::people_workspace {
namespace {

/// More than any screen shows. What falls off has scrolled away, and is requested again if it comes back.
constexpr std::size_t kMostWaiting = 600;

QImage shrunk(const QImage& image, int side) {
    if (std::max(image.width(), image.height()) <= side) return image;
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

PictureLoader::PictureLoader(QString libraryFile, QString workerProgram, Deliver deliver)
    : libraryFile_(std::move(libraryFile)),
      workerProgram_(std::move(workerProgram)),
      deliver_(std::move(deliver)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void PictureLoader::request(Request request, Urgency urgency) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(underWay_, request.key) > 0) return;
    const auto earlier = std::ranges::find(waiting_, request.key, &Request::key);
    if (earlier != waiting_.end()) {
        if (urgency == Urgency::Soon) return;
        waiting_.erase(earlier);
    }
    if (waiting_.size() >= kMostWaiting) waiting_.pop_front();
    waiting_.insert(urgency == Urgency::Soon ? waiting_.begin() : waiting_.end(), std::move(request));
    wake_.notify_one();
}

void PictureLoader::acknowledge(const PictureKey& key) {
    const std::scoped_lock lock(mutex_);
    std::erase(underWay_, key);
}

void PictureLoader::clear() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
}

void PictureLoader::serve(const std::stop_token& stop) {
    std::optional<library::Thumbnails> thumbnails;
    library::Decoder decoder(workerProgram_);
    const auto load = [&](const Request& request) {
        const int side = request.key.side;
        if (request.key.kind == PictureKey::Kind::Thumbnail) {
            if (!thumbnails) thumbnails.emplace(libraryFile_);
            return shrunk(thumbnails->face(request.key.id), side);
        }
        if (request.key.kind == PictureKey::Kind::Photo) {
            QImage photo = shrunk(decoder.decode(request.path, side, request.part).image, side);
            if (request.isRestored) photo = photos::restored(std::move(photo));
            return photo.transformed(QTransform().rotate(90 * request.quarterTurns));
        }
        const int crop = std::max(1, photos::portraitCrop(request.box).width());
        const qint64 needed = std::min<qint64>(request.pageSide, qint64{request.pageSide} * side / crop);
        // A box is in pixels of the page, however a print lies on it.
        return photos::cutPortrait(
            decoder.decode(request.path, static_cast<int>(needed), {request.part.page}), request.box, side,
            request.quarterTurns);
    };
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const Request request = std::move(waiting_.back());
        waiting_.pop_back();
        underWay_.push_back(request.key);
        lock.unlock();
        try {
            deliver_(request.key, load(request), {});
        } catch (const std::exception& error) {
            deliver_(request.key, {}, QString::fromUtf8(error.what()));
        }
        lock.lock();
    }
}

}  // namespace likeness::ui::people_workspace
