#include "core/album/session/album_thread.h"

namespace likeness::album {

AlbumThread::AlbumThread() {
    overThere_.moveToThread(&thread_);
    thread_.start();
}

AlbumThread::~AlbumThread() {
    run([this](Slot& album) {
        album.reset();
        thread_.quit();
    });
    thread_.wait();
}

void AlbumThread::run(std::function<void(Slot&)> work) {
    post(nullptr,
         [work = std::move(work)](Slot& album) {
             work(album);
             return Delivery();
         },
         {});
}

void AlbumThread::post(QObject* receiver, std::function<Delivery(Slot&)> work, OnFailure failed) {
    QMetaObject::invokeMethod(&overThere_, [this, receiver = QPointer<QObject>(receiver),
                                            work = std::move(work), failed = std::move(failed)] {
        Delivery deliver;
        try {
            deliver = work(album_);
        } catch (const std::exception& error) {
            deliver = [failed, message = QString::fromUtf8(error.what())] { failed(message); };
        }
        QMetaObject::invokeMethod(this, [receiver, deliver] {
            if (receiver) deliver();
        });
    });
}

}  // namespace likeness::album
