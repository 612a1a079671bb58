#include "core/guests/family/picture_desk.h"

#include "core/common/io/system.h"

namespace likeness::guests {
namespace {

Response notInQuestion() {
    return Response::refusal(Status::Forbidden, QObject::tr("That picture is not in your question."));
}

}  // namespace

PictureDesk::PictureDesk(QString libraryFile, QString workerProgram)
    : libraryFile_(std::move(libraryFile)), workerProgram_(std::move(workerProgram)) {
    for (Orders* orders : {&previews_, &toDecode_, &toDecode_})
        threads_.emplace_back([this, orders](const std::stop_token& stop) { work(*orders, stop); });
}

std::vector<PictureDesk::View> PictureDesk::viewsOf(const FaceSource& source) {
    std::vector<View> views{{"preview", "/preview", &FacePictures::thumbnail},
                            {"picture", "", &FacePictures::portrait},
                            {"whole", "/whole", &FacePictures::wholePhoto}};
    if (source.liesOnPage()) views.push_back({"page", "/page", &FacePictures::page});
    if (!source.backPath.isEmpty()) views.push_back({"back", "/back", &FacePictures::back});
    return views;
}

QString PictureDesk::nameOf(library::FaceId face, const View& view) {
    return QString::number(face) + view.ending;
}

QString PictureDesk::Order::cacheKey() const {
    // A face keeps its number when its print is cut out anew.
    return nameOf(source.face.id, view) + ' ' + photos::cornersToText(source.part.corners);
}

QJsonObject PictureDesk::sideOf(const FaceSource& source) {
    QJsonObject side{{"face", qint64(source.face.id)}};
    for (const View& view : viewsOf(source)) side[view.field] = kPicturePath + nameOf(source.face.id, view);
    return side;
}

void PictureDesk::allow(const QString& guest, std::vector<FaceSource> faces) {
    const std::scoped_lock lock(mutex_);
    const auto isOutdated = [&](const Order& order) {
        return order.guest == guest && std::ranges::none_of(faces, [&](const FaceSource& source) {
                   return source.face.id == order.source.face.id;
               });
    };
    for (const Order& order : toDecode_)
        if (isOutdated(order)) order.respond(notInQuestion());
    std::erase_if(toDecode_, isOutdated);
    allowed_[guest] = std::move(faces);
}

void PictureDesk::serve(const Call& call, const Respond& respond) {
    const std::scoped_lock lock(mutex_);
    for (const FaceSource& source : allowed_[call.guest]) {
        for (const View& view : viewsOf(source)) {
            if (call.picture != nameOf(source.face.id, view)) continue;
            const Order order{call.guest, source, view, respond};
            if (const QByteArray* jpeg = cache_.object(order.cacheKey()))
                return respond(Response::jpeg(*jpeg));
            Orders& orders = view.isPreview() ? previews_ : toDecode_;
            const auto isUrgent = [](const Order& each) { return each.view.isUrgent(); };
            orders.insert(view.isUrgent() ? std::ranges::find_if_not(orders, isUrgent) : orders.end(), order);
            return ordered_.notify_all();
        }
    }
    respond(notInQuestion());
}

void PictureDesk::stop() {
    threads_.clear();
}

void PictureDesk::work(Orders& orders, const std::stop_token& stop) {
    io::yieldToTheWindow();
    if (&orders == &toDecode_) io::lowerThreadPriority();
    std::optional<FacePictures> pictures;
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, stop, [&] { return !orders.empty(); }) && !stop.stop_requested()) {
        const Order order = std::move(orders.front());
        orders.pop_front();
        lock.unlock();
        QByteArray jpeg;
        try {
            if (!pictures) pictures.emplace(libraryFile_, workerProgram_);
            jpeg = std::invoke(order.view.make, *pictures, order.source);
            order.respond(Response::jpeg(jpeg));
        } catch (const std::exception&) {
            order.respond(Response::refusal(Status::NotFound, QObject::tr("The photo cannot be read now.")));
        }
        lock.lock();
        if (!jpeg.isEmpty()) cache_.insert(order.cacheKey(), new QByteArray(jpeg), jpeg.size());
    }
}

}  // namespace likeness::guests
