#pragma once

#include "core/album/session/album.h"
#include "core/guests/server/service.h"

namespace likeness::guests {

/// An album's questions, as a service for an invitation.
class Party : public Service {
public:
    using AlbumJob = std::function<void(album::Album&)>;

    struct Options {
        std::vector<people::Aim> aims;  ///< a guest is asked for the first that has a question for them
        QString libraryFile;
        QString workerProgram;
        /// Queues a job on the album's thread. Any thread calls it.
        std::function<void(AlbumJob)> onAlbum;
        /// Is told, on the album's thread, why an answer could not be saved. Guests are not: it names files.
        std::function<void(const QString&)> failed;
    };

    explicit Party(Options options);
    ~Party() override;

    void serve(const Call& call, const Respond& respond) override;

    /// Whether an answer or a story was saved or undone since the last call.
    bool takeNews();

private:
    struct Table;
    std::shared_ptr<Table> table_;  ///< shared with the jobs that are still queued
};

/// The guests who have answers in the album.
QStringList answererNames(const people::Result& result);

}  // namespace likeness::guests
