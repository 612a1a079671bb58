#pragma once

#include "core/people/values/chronology.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// A face's place in its person's timeline.
struct Moment {
    FaceId face = 0;
    bool confirmedMember = false;         ///< by an answer, edit or tag, not by resemblance
    bool confirmedAfterPrevious = false;  ///< by answers, edits or trusted dates, not guessed
    FaceId copyOf = 0;                  ///< the face in the timeline of which this one is a copy; 0 for none
    std::optional<int> statedAge = {};  ///< "Ada is 6 here"; see Lifetime::ageAt()

    bool operator==(const Moment&) const = default;
};

struct Age {
    int years = 0;
    bool isExact = false;  ///< it was stated, or follows from stated dates; otherwise show it as "about"

    bool operator==(const Age&) const = default;
};

/// What is known of when a person's photos were taken.
struct Lifetime {
    std::vector<Moment> timeline;  ///< oldest first; never empty
    FaceId latest = 0;
    FaceId latestSolo = 0;  ///< the newest in a photo of this person alone; `latest` where there is none
    bool latestConfirmed = false;  ///< it is known to be them, and to be newer than all the others
    bool latestSoloConfirmed = false;
    std::optional<DateRange> born = {};  ///< as stated, never estimated
    std::optional<DateRange> died = {};

    /// `date` is that of the moment's photo. Nothing without a stated age or birth.
    std::optional<Age> ageAt(const Moment& moment, const PhotoDate& date) const;

    bool operator==(const Lifetime&) const = default;
};

struct Person : Lifetime {
    PersonId id = 0;
    std::string name;
    std::vector<std::string> otherNames;
    Identity identity;     ///< of their record; empty while they have no name
    Identity inTree = {};  ///< who they are in the family tree; empty for nobody
    /// The name comes from what is written beside the photos, or from who else is in them. Nobody has said
    /// it, so it is shown as a guess, and none of their faces is confirmed.
    bool isNameGuessed = false;
    bool bystander = false;  ///< unnamed, and only ever seen in the background
    /// A typical face among the confirmed ones. An edit of the person speaks of this face, so show it there.
    FaceId anchor = 0;
    FaceId cover = 0;  ///< the picture that the user chose for them; 0 for none

    bool operator==(const Person&) const = default;
};

inline bool hasStatedName(const Person& person) {
    return !person.name.empty() && !person.isNameGuessed;
}

/// What was said of somebody, who need not have a face. The tree's own facts are not among it.
struct PersonFacts {
    Identity identity;
    /// Their other identities, which earlier statements may have used.
    std::vector<Identity> aliases = {};
    Identity inTree = {};  ///< by a TreeLink, or by a name that one person of the tree bears
    std::string name = {};
    std::vector<std::string> otherNames = {};
    std::optional<DateRange> born = {};
    std::optional<DateRange> died = {};

    bool operator==(const PersonFacts&) const = default;
};

struct Answerer {
    std::string name;  ///< empty for the library's owner
    int answers = 0;
    float agreement = 0;               ///< how far they are believed, from 0 to 1
    std::vector<FaceId> unknown = {};  ///< unconfirmed faces that they do not know, to ask somebody else
    bool isBelieved = true;            ///< otherwise their latest answers seem random, and are left out

    bool operator==(const Answerer&) const = default;
};

struct Result : Chronology {
    std::vector<Person> people;  ///< largest first, bystanders last
    std::vector<PersonFacts> facts;
    std::vector<Kinship> kinships;  ///< oldest first; a later one overrides an earlier
    std::vector<FaceId> ignored;
    std::vector<Conflict> conflicts;       ///< the circles
    std::vector<Conflict> contradictions;  ///< the conflicts among dates
    std::vector<Answerer> answerers;

    bool operator==(const Result&) const = default;
};

}  // namespace likeness::people
