#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include <functional>
#include <memory>

#include "core/album/session/album.h"

namespace likeness::album {

/// The one thread on which albums live. Jobs run in the order given and none is dropped, so a library is
/// closed before the next one opens, and quitting waits for the answers that are on their way.
class AlbumThread : public QObject {
public:
    using Slot = std::unique_ptr<Album>;
    using OnFailure = std::function<void(const QString&)>;

    AlbumThread();
    ~AlbumThread() override;

    /// Calls `work(Slot&)` over there. Then, if `receiver` still lives, calls `done(result)` here, or
    /// `failed` with the message of what `work` threw.
    template <class Work, class Done>
    void run(QObject* receiver, Work work, Done done, const OnFailure& failed) {
        post(
            receiver,
            [work = std::move(work), done = std::move(done)](Slot& album) mutable -> Delivery {
                auto result = std::make_shared<decltype(work(album))>(work(album));
                return [done = std::move(done), result] { done(std::move(*result)); };
            },
            failed);
    }

    /// For work whose outcome nobody awaits.
    void run(std::function<void(Slot&)> work);

private:
    using Delivery = std::function<void()>;
    void post(QObject* receiver, std::function<Delivery(Slot&)> work, OnFailure failed);

    QThread thread_;
    QObject overThere_;
    Slot album_;
};

}  // namespace likeness::album
