#pragma once

#include <unordered_set>

#include "core/people/evidence/belief.h"
#include "core/people/evidence/person_records.h"
#include "core/people/resemblance/numbers.h"

namespace likeness::people {

/// That two nodes are, or are not, one person.
struct Claim {
    int a = 0;
    int b = 0;
    bool same = false;
    bool firm = false;  ///< an edit, not an answer
    float weight = 0;   ///< of an answer: the log odds that it is right
    int statement = 0;
    bool overruled = false;
};

/// Indices of claims that contradict each other: a chain of "same", then the "different" that closes it.
using Loop = std::vector<int>;

/// Overrules claims, given oldest first, until the rest agree, and joins `sets` by those.
///
/// An edit gives way only to a later edit. Where answers put two nodes both together and apart, the lighter
/// of these gives way: the minimum cut between the nodes, or the "different" answers across that cut. A draw
/// keeps them apart. Returns the contradictions that no later edit has settled.
std::vector<Loop> settleClaims(std::vector<Claim>& claims, Sets& sets);

/// Turns the log into claims between nodes.
///
/// The first nodes are the rows, and the next the named people. An absent face gets a node too, and so does
/// each place that a face was moved out of, so that those whom it linked there stay linked.
class ClaimReader {
public:
    ClaimReader(const FaceTable& table, Log log, const PersonRecords& records, const Belief& belief);

    int nodeCount() const { return countOf(faceOfNode_); }
    int nodeOfName(int person) const { return table_.size() + person; }
    bool isName(int node) const { return node >= table_.size() && node < nodeOfName(countOf(isClaimed_)); }
    FaceId faceOf(int node) const { return faceOfNode_[node]; }
    bool isMovedAfter(FaceId face, int statement) const;
    /// The first listed face that has not since been ignored or moved; or kNone.
    Row firstLeftOf(const std::vector<FaceId>& person, int statement) const;

    std::vector<Claim> claims;                    ///< oldest first
    std::vector<std::pair<int, int>> lifeEvents;  ///< the node of each birth or death, and its statement
    std::vector<bool> ignored;                    ///< for each row
    std::vector<bool> placed;                     ///< put somewhere by hand
    Rows keptWith;  ///< the anchor of the person that an edit last listed the face with

private:
    void lookAhead(const Statement& statement);
    void ignoreForGuests(Log log);
    void take(const Statement& statement);
    void takeComparison(const Comparison& said);
    void takeNaming(const Naming& said, const Statement& statement);
    void takeRegrouping(const Regrouping& said);
    void partNames();

    void join(FaceId a, FaceId b);
    void forgetDenials(const std::vector<FaceId>& these, const std::vector<FaceId>& those);
    void keepTogether(const std::vector<FaceId>& person);

    /// The nodes of a listed person's faces, and the vacant nodes that are linked to those.
    std::unordered_set<int> nodesOf(const std::vector<FaceId>& person);
    /// Whether no list can hold the node: a name, an absent or ignored face, or a place that a face has left.
    bool isVacant(int node) const;
    int nodeNow(FaceId face);
    /// The node of the place that the face had at the current statement.
    int nodeThen(FaceId face);
    int extraNode(FaceId face, int until);

    const FaceTable& table_;
    const PersonRecords& records_;
    const Belief& belief_;
    int now_ = 0;

    std::vector<FaceId> faceOfNode_;
    std::vector<int>
        vacatedAt_;  ///< for each node after the rows, the statement that moves its face; or kNone
    std::map<std::pair<FaceId, int>, int> extraNodes_;
    std::unordered_map<FaceId, std::vector<int>> moves_;  ///< the statements that move each face
    std::unordered_map<FaceId, int> lastTag_;
    std::vector<bool> isClaimed_;  ///< for each person who had a record when the log was read
    std::vector<int> listOf_;      ///< for each row, the latest list of a person that it was in
    Rows anchors_;                 ///< of each such list
};

}  // namespace likeness::people
