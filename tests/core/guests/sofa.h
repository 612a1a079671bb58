#pragma once

#include <QTemporaryDir>

#include <future>

#include "core/album/session/album_thread.h"
#include "core/album/session/demo.h"
#include "core/album/session/stored_statement.h"
#include "core/guests/family/party.h"
#include "core/guests/server/invitation.h"
#include "tests/support/paths.h"

namespace likeness::test {

/// A fresh copy of the demo's library, open on its own thread.
class Sofa {
public:
    Sofa() : folder(album::prepareDemo(1).folder), libraryFile(home.filePath("copy.likeness")) {
        const album::Demo demo = album::prepareDemo(1);
        album::Album(demo.libraryFile, demo.folder).backUp(libraryFile);
        thread_.run([this](auto& slot) { slot = std::make_unique<album::Album>(libraryFile, folder); });
    }

    /// Runs `work(Album&)` over there, and waits for what it returns or throws.
    template <class Work>
    auto with(Work work) {
        using Task = std::packaged_task<std::invoke_result_t<Work, album::Album&>(album::Album&)>;
        const auto task = std::make_shared<Task>(work);
        auto result = task->get_future();
        thread_.run([task](auto& slot) { (*task)(*slot); });
        return result.get();
    }
    /// As it is stored.
    std::vector<library::LogEntry> log() {
        return with([](album::Album& album) {
            std::vector<library::LogEntry> rows(album.log().size());
            std::ranges::transform(album.log(), rows.begin(), album::storedEntry);
            return rows;
        });
    }
    QString path(const QString& name) const { return home.filePath(name); }

    /// Ends the invitation before it, and returns the new one's address.
    QString invite(const std::vector<std::string>& kinds, people::Goal goal = people::Goal::People) {
        invitation_.reset();
        const auto onAlbum = [this](const guests::Party::AlbumJob& job) {
            thread_.run([job](auto& slot) { job(*slot); });
        };
        party_.emplace(guests::Party::Options{
            {{.goal = goal, .kinds = kinds}}, libraryFile, program(), onAlbum, [](const QString& why) {
                qWarning() << why;
            }});
        return invitation_.emplace(*party_, guests::Invitation::Options()).url();
    }

    guests::GuestList& guestList() { return invitation_->guestList(); }

    const QTemporaryDir home;
    const QString folder;
    const QString libraryFile;

private:
    album::AlbumThread thread_;
    std::optional<guests::Party> party_;
    std::optional<guests::Invitation> invitation_;
};

}  // namespace likeness::test
