#pragma once

#include "core/people/grouping/family_model.h"

namespace likeness::people {

/// What the log and the photos say between some faces and a group.
struct Relation {
    int group = kNone;
    int yes = 0;
    int no = 0;
    int sharedPhotos = 0;
    int mirrorImages = 0;      ///< shared photos in which the two look alike
    float weight = 0;          ///< the log odds that the answers and names add
    bool parted = false;       ///< by an edit
    bool areTwoNamed = false;  ///< each has a name, so only a statement may join them

    bool outsideLife = false;  ///< a photo of one is dated before the other's birth or after their death

    void add(const Constraints::Link& link);
    /// Whether resemblance alone may join the two.
    bool isOpen() const { return no == 0 && sharedPhotos == 0 && !parted && !areTwoNamed && !outsideLife; }
};

/// The relations of `faces` to all other groups.
class Relations {
public:
    Relations(const FamilyModel& family, const Rows& faces);
    Relation to(int group) const;

private:
    const FamilyModel& family_;
    std::vector<std::pair<int, Constraints::Link>> links_;  ///< with the group of the other end
    std::vector<std::pair<Row, Row>> photoMates_;           ///< one of the faces, and another in its photo
    int name_ = kNone;
    StatedYears years_;
};

/// A group that some faces may belong to.
struct Rival {
    Relation relation;
    Features features{};
    float logOdds = 0;        ///< by resemblance, circumstances and answers, as if nobody else competed
    float circumstances = 0;  ///< their part in that
};

enum class Reach { Neighbours, LargestGroups };

/// The likeliest `most` groups for `faces`, which are all of one group, the likeliest first. A few that were
/// answered "different" come on top of these, as that may have been a slip.
std::vector<Rival> rivalsOf(const FamilyModel& family, const Rows& faces, const FaceSet& set, int most,
                            Reach reach = Reach::LargestGroups);

/// That one face is the group's person, against the other groups that it could be in.
std::optional<Forecast> forecastFor(const FamilyModel& family, Row row, int group);

/// The log odds that `rivals`, but for the group `except`, take from any other claim on the same faces.
float competitionOf(const std::vector<Rival>& rivals, int except = kNone);

}  // namespace likeness::people
