#pragma once

#include "core/album/session/family.h"

namespace likeness::album {

/// What a face tells of when its person lived.
struct Sighting {
    people::PhotoDate date;         ///< of the photo. Only a stated one rules anybody out.
    std::optional<float> age = {};  ///< by looks

    /// Whether somebody with these dates may have been there, and looked roughly so old.
    bool allows(const std::optional<people::DateRange>& born,
                const std::optional<people::DateRange>& died) const;
};

struct NameMatch {
    MemberId member = 0;
    bool isExact = false;    ///< what was typed is one of their names in full, or a nickname
    bool isPossible = true;  ///< every sighting allows them
    bool isPart = false;  ///< every typed word is a whole one of theirs: "Tom" of Tom Hale, but not of Tomas
};

/// Everybody of whose names or birth year each typed word begins one; with nothing typed, everybody. Exact
/// matches come first, then parts of names. Within each come those who have a face, then their close
/// relatives, then those of the fittest age.
std::vector<NameMatch> searchFamily(const Family& family, const QString& typed,
                                    const std::vector<Sighting>& sightings = {});

/// Whether to offer them. The whole name of somebody in the photos is enough, since a photo's date may be
/// wrong.
bool isWorthOffering(const Family& family, const NameMatch& match);

/// Those of searchFamily()'s matches whom a typed name may mean as it stands: whoever has it in full, or else
/// whoever has it as a part of their name. A part is a guess until somebody has seen the whole name and
/// accepted it.
MemberIds bearersAmong(const Family& family, const std::vector<NameMatch>& matches);

}  // namespace likeness::album
