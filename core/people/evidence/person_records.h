#pragma once

#include <set>
#include <string_view>
#include <unordered_map>

#include "core/people/evidence/belief.h"
#include "core/people/evidence/tree_index.h"

namespace likeness::people {

/// The people whom the log calls by name. A record exists without any face, and a name is not an identity:
/// two records may have one name, and two may turn out to be one person.
class PersonRecords {
public:
    struct Record {
        Identity identity;
        std::string name = {};                  ///< empty where it was removed
        std::string folded = {};                ///< see Naming::folded
        int namedAt = kNone;                    ///< the statement that last set the name
        std::set<std::string> everCalled = {};  ///< folded
        int answers = 0;                        ///< that gave a face this name, and may be slips
        bool isNamedByHand = false;
        bool isOneTag = false;  ///< a tag that could mean any of several namesakes
        bool hasNamedFaces = false;
        int inTree = kNone;
        std::vector<std::string> otherNames = {};
        std::vector<std::string> otherFolded = {};
    };

    PersonRecords() = default;
    PersonRecords(const FaceTable& table, const TreeIndex& tree, Log log, const Belief& belief);

    int size() const { return countOf(records_); }
    const Record& operator[](int person) const { return records_[person]; }
    /// Whom the statement names; kNone if nobody.
    int namedBy(int statement) const { return namedBy_[statement]; }
    /// kNone for an unknown identity.
    int find(const Identity& identity) const;
    /// A record for this tag alone, made on first use.
    int personOfTag(const Naming& tag, int statement);

    /// Whether no face can be both: they have never gone by one name, and nobody has said that they are one.
    bool differ(int a, int b) const;
    /// Whether the name of `b` was given by hand in place of that of `a`.
    bool isReplaced(int a, int b) const { return records_[b].everCalled.contains(records_[a].folded); }
    /// Whether resemblance alone may join their faces.
    bool mayBeOne(int a, int b) const;
    /// Of two records of one person, whether `a` has the name to show: the last that was given by hand, or
    /// else the one that more answers used.
    bool isPreferred(int a, int b) const;

private:
    int personFor(const Identity& identity, const Naming& said, int statement);
    int takeEdit(const Naming& said, int statement);
    void takeFromTree(const TreeIndex& tree, const Identity& identity, int statement);
    void takeAsOne(const TwoPeople& people);

    std::vector<Record> records_;
    std::vector<int> namedBy_;
    std::unordered_map<Identity, int> byIdentity_;
    std::unordered_map<FaceId, int> personOfFace_;  ///< by a tag or an edit, while the log is read
    mutable Sets saidToBeOne_;
};

/// Whether two folded names may be one: they are a letter apart, or one is short for the other.
bool areNearNames(std::string_view a, std::string_view b);

}  // namespace likeness::people
