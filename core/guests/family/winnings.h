#pragma once

#include <QJsonObject>

#include <set>

#include "core/people/values/question.h"

namespace likeness::guests {

/// What one guest's answers have brought the album in this sitting, to show to them.
class Winnings {
public:
    /// `said` is the answer as it was stored. `facesInAlbum` is how many its person had when it was asked.
    void add(const people::Question& question, people::Log said, int facesInAlbum);
    void takeBackLast();
    void noteStory(people::PhotoId photo, bool stands);

    /// docs/reference/guests.md describes it.
    QJsonObject json() const;

private:
    /// Of one answer.
    struct Win {
        std::string name = {};
        int photos = 0;  ///< in which the guest knew the person of that name
        int facesInAlbum = 0;
        int matches = 0;  ///< faces that they matched with somebody who has no name yet
        int dates = 0;
    };

    std::vector<Win> wins_;
    std::set<people::PhotoId> toldOf_;
    bool isStoryLatest_ = false;
};

}  // namespace likeness::guests
