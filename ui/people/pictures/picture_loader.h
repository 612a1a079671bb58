#pragma once

#include <QImage>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "core/album/library/catalog.h"

namespace likeness::ui::people_workspace {

struct PictureKey {
    enum class Kind { Thumbnail, Portrait, Photo };
    Kind kind = Kind::Thumbnail;
    qint64 id = 0;        ///< of the face, or of the photo
    int side = 0;         ///< the longer one, in device pixels
    std::size_t cut = 0;  ///< changes when a scan gives the face another box, turn or photo, or on restoring

    bool operator==(const PictureKey&) const = default;
};

inline std::size_t qHash(const PictureKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, static_cast<int>(key.kind), key.id, key.side, key.cut);
}

/// Loads pictures on a thread of its own, the latest request first, since that is what is on the screen.
/// Photos are decoded in a worker process, so that a file that crashes a decoder leaves the window standing.
class PictureLoader {
public:
    struct Request {
        PictureKey key;
        QString path = {};
        photos::Part part = {};
        int pageSide = 0;  ///< the longer one, at full size
        QRect box = {};    ///< of a face
        int quarterTurns = 0;
        bool isRestored = false;
    };
    /// Called on the loader's thread, with an image or else the reason why there is none.
    using Deliver = std::function<void(const PictureKey&, const QImage&, const QString& problem)>;
    enum class Urgency { OnScreen, Soon };

    PictureLoader(QString libraryFile, QString workerProgram, Deliver deliver);

    void request(Request request, Urgency urgency);
    /// Call it once a delivery is in the cache. Until then, that picture is not loaded again.
    void acknowledge(const PictureKey& key);
    /// Forgets what was requested for a screen that is gone.
    void clear();

private:
    void serve(const std::stop_token& stop);

    QString libraryFile_;
    QString workerProgram_;
    Deliver deliver_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Request> waiting_;  ///< served from the back
    std::vector<PictureKey> underWay_;
    std::jthread thread_;
};

}  // namespace likeness::ui::people_workspace
