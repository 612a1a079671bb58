#pragma once

#include "core/album/session/tree.h"
#include "core/people/values/result.h"

namespace likeness::album {

/// A place in one Family, from 0 to its size. The tree's people come first, in the tree's order. To know
/// somebody again in a later snapshot, keep their identity.
using MemberId = int;
using MemberIds = std::vector<MemberId>;

/// Whether it is one of their names in full, in any spelling.
bool bears(const people::TreePerson& person, const QString& name);

/// Somebody whom the tree or the user has named, with or without a face. The pointers are good for as long as
/// the Family lives.
struct Member {
    MemberId id = 0;
    people::Identity identity = {};  ///< by which a statement speaks of them
    QString name = {};
    QStringList otherNames = {};
    people::Sex sex = people::Sex::Unknown;
    std::optional<people::DateRange> born = {};  ///< stated by the user or the tree, never estimated
    std::optional<people::DateRange> died = {};
    const people::Person* person = nullptr;  ///< their faces
    people::FaceId face = 0;                 ///< the one to show; 0 for none
    bool isFaceGuessed = false;              ///< nobody has said that it is theirs, so mark it
    const people::TreePerson* inTree = nullptr;
    const people::PersonFacts* said = nullptr;

    /// Whether somebody has named a face as theirs.
    bool hasStatedFace() const { return person && !person->isNameGuessed; }
    /// "1927", "1927–1995", "c. 1927", "1920s", "died 1995", or empty.
    QString years() const;
};

/// The imported tree, if any, with what the user said laid over it. Making one takes time in proportion to
/// what was said and not to the tree. It never changes, so any thread may read it.
class Family {
public:
    Family(std::shared_ptr<const Tree> tree, std::shared_ptr<const people::Result> result);

    const Tree& tree() const { return *tree_; }
    int size() const { return size_; }
    Member operator[](MemberId id) const;

    /// By any identity of theirs, the tree's too.
    std::optional<MemberId> find(const people::Identity& identity) const;
    /// Nothing for somebody without a name. Ask `isNameGuessed` whether it is more than a guess.
    std::optional<MemberId> find(const people::Person& person) const;

    /// Those who have a face, the most photographed first.
    const MemberIds& withFaces() const { return withFaces_; }
    bool hasFace(MemberId id) const { return personOf(id) != nullptr; }

    // These are quicker than making the Member.
    const people::Person* personOf(MemberId id) const;
    std::optional<people::DateRange> birthOf(MemberId id) const;
    std::optional<people::DateRange> deathOf(MemberId id) const;
    /// The names that did not come from the tree.
    QStringList namesGivenTo(MemberId id) const;

    MemberIds parentsOf(MemberId id) const;
    MemberIds partnersOf(MemberId id) const;
    /// These two are eldest first. Half-siblings count.
    MemberIds childrenOf(MemberId id) const;
    MemberIds siblingsOf(MemberId id) const;
    bool descendsFrom(MemberId id, MemberId ancestor) const;

    /// "Bo's mother", by a close relative with a face if there is one; empty for somebody with no relatives.
    QString relationOf(MemberId id) const;
    /// What tells them from a namesake: "1927, Bo's mother". Either half may be missing.
    QString describe(MemberId id) const;
    /// A sentence for each thing in which the user has overruled the tree: "The tree has the birth as 1928."
    QStringList differences(MemberId id) const;

private:
    enum Role { Parents, Partners, Children };
    /// What the library adds to a member.
    struct Overlay {
        std::vector<const people::PersonFacts*> facts;  ///< several where two records mean one tree person
        const people::Person* person = nullptr;
        std::array<std::map<MemberId, bool>, 3> relatives;  ///< by role: whether they are that
    };

    MemberId place(const people::Identity& identity, const people::Identity& inTree);
    const Overlay* overlayOf(MemberId id) const;
    const std::vector<int>& relativesInTree(MemberId id, Role role) const;
    MemberIds relativesOf(MemberId id, Role role) const;
    MemberIds eldestFirst(MemberIds members) const;

    std::shared_ptr<const Tree> tree_;
    std::shared_ptr<const people::Result> result_;
    int size_ = 0;
    std::unordered_map<people::Identity, MemberId> byIdentity_;  ///< without the tree's own
    std::unordered_map<MemberId, Overlay> overlays_;
    MemberIds withFaces_;
};

}  // namespace likeness::album
