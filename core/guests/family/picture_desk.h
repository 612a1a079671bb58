#pragma once

#include <QCache>

#include <condition_variable>
#include <deque>
#include <thread>

#include "core/guests/family/face_pictures.h"
#include "core/guests/server/service.h"

namespace likeness::guests {

/// Gives each guest the pictures of their own question and no others. It has its own threads, so that no
/// question waits for a photo to be decoded, and no preview either. Any thread may call it.
class PictureDesk {
public:
    PictureDesk(QString libraryFile, QString workerProgram);

    /// The addresses of a face's pictures, as a guest gets them.
    static QJsonObject sideOf(const FaceSource& source);

    /// Replaces what the guest may see, and refuses what they have ordered beyond that.
    void allow(const QString& guest, std::vector<FaceSource> faces);
    void serve(const Call& call, const Respond& respond);
    /// Drops what waits, and ends the threads.
    void stop();

private:
    struct View {
        const char* field;
        const char* ending;  ///< of its address
        QByteArray (FacePictures::*make)(const FaceSource&);

        bool isPreview() const { return make == &FacePictures::thumbnail; }
        /// Somebody is waiting for it, whereas a portrait has its preview.
        bool isUrgent() const { return make != &FacePictures::portrait; }
    };
    struct Order {
        QString guest;
        FaceSource source;
        View view;
        Respond respond;

        QString cacheKey() const;
    };
    using Orders = std::deque<Order>;

    static std::vector<View> viewsOf(const FaceSource& source);
    static QString nameOf(library::FaceId face, const View& view);
    void work(Orders& orders, const std::stop_token& stop);

    static constexpr int kCacheBytes = 32 << 20;

    const QString libraryFile_;
    const QString workerProgram_;
    std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::map<QString, std::vector<FaceSource>> allowed_;
    Orders previews_;
    Orders toDecode_;
    QCache<QString, QByteArray> cache_{kCacheBytes};
    std::vector<std::jthread> threads_;
};

}  // namespace likeness::guests
