#include "core/guests/family/picture_desk.h"

#include "core/common/io/system.h"

namespace likeness::guests {
namespace {

constexpr int kPictureThreads = 2;
/// With more orders than this waiting, a smaller face now is better than a sharp one later.
constexpr std::size_t kMostOrdersInFullSize = 40;
constexpr auto kWholeSuffix = "/whole";

}  // namespace

PictureDesk::PictureDesk(QString libraryFile, QString workerProgram)
    : libraryFile_(std::move(libraryFile)), workerProgram_(std::move(workerProgram)) {
    threads_.reserve(kPictureThreads);
    for (int i = 0; i < kPictureThreads; ++i)
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

QJsonObject PictureDesk::sideOf(library::FaceId face) {
    const QString picture = kPicturePath + QString::number(face);
    return {{"face", qint64(face)}, {"picture", picture}, {"whole", picture + kWholeSuffix}};
}

void PictureDesk::allow(const QString& guest, std::vector<FaceSource> faces) {
    const std::scoped_lock lock(mutex_);
    allowed_[guest] = std::move(faces);
}

void PictureDesk::serve(const Call& call, const Respond& respond) {
    const std::scoped_lock lock(mutex_);
    for (const FaceSource& source : allowed_[call.guest]) {
        const QString number = QString::number(source.face.id);
        const bool whole = call.picture == number + kWholeSuffix;
        if (!whole && call.picture != number) continue;
        // A face keeps its number when its print is cut out anew.
        const QString name = call.picture + ' ' + photos::cornersToText(source.part.corners);
        if (const QByteArray* jpeg = cache_.object(name)) return respond(Response::jpeg(*jpeg));
        orders_.push_back({name, source, whole, respond});
        return ordered_.notify_one();
    }
    respond(Response::refusal(Status::Forbidden, QObject::tr("That picture is not in your question.")));
}

void PictureDesk::stop() {
    threads_.clear();
}

void PictureDesk::work(const std::stop_token& stop) {
    io::yieldToTheWindow();
    std::optional<FacePictures> pictures;
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, stop, [this] { return !orders_.empty(); }) && !stop.stop_requested()) {
        const Order order = std::move(orders_.front());
        orders_.pop_front();
        const bool hurried = !order.whole && orders_.size() > kMostOrdersInFullSize;
        lock.unlock();
        QByteArray jpeg;
        try {
            if (!pictures) pictures.emplace(libraryFile_, workerProgram_);
            jpeg = order.whole ? pictures->wholePhoto(order.source)
                   : hurried   ? pictures->thumbnail(order.source)
                               : pictures->portrait(order.source);
            order.respond(Response::jpeg(jpeg));
        } catch (const std::exception&) {
            order.respond(Response::refusal(Status::NotFound, QObject::tr("The photo cannot be read now.")));
        }
        lock.lock();
        if (!hurried && !jpeg.isEmpty()) cache_.insert(order.name, new QByteArray(jpeg), jpeg.size());
    }
}

}  // namespace likeness::guests
