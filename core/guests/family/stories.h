#pragma once

#include <QJsonObject>

#include "core/album/session/album.h"

/// What guests tell of a photo. In JSON it is up to three texts: `place`, `occasion` and `story`.
namespace likeness::guests {

/// Whether the guest told it from a phone, and it still stands in their own words.
bool isToldBy(const people::Statement& statement, const std::string& guest);

/// The field of its topic.
QString fieldOf(const people::Story& story);

/// Keeps each text that `told` has in place of the guest's earlier one on that topic, so that a request which
/// arrives twice counts once. An empty text takes the earlier one back. Returns whether any of theirs about
/// the photo now stands. Throws people::UnfitAnswer or io::Failure, and has then changed nothing.
bool keepStories(album::Album& album, const std::string& guest, people::PhotoId photo,
                 const QJsonObject& told);

}  // namespace likeness::guests
