#pragma once

#include "core/people/evidence/claim_reader.h"
#include "core/people/evidence/stated_dates.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// What the log says about who is who, once its contradictions are settled.
///
/// A *block* is the faces that answers, edits and tags have made one person. Absent and ignored faces still
/// hold a block together, but are not counted in it.
class Constraints {
public:
    /// An answer or edit, seen from one of its faces.
    struct Link {
        Row other = kNone;
        bool same = false;
        bool firm = false;
        int statement = 0;
        float weight = 0;  ///< of an answer: positive for "same", negative for "different"
    };

    Constraints() = default;
    Constraints(const Resemblance& seen, const TreeIndex& tree, Log log, const Belief& belief);

    bool ignored(Row row) const { return facts_[row].ignored; }
    /// A face that stands for the block of `row`.
    Row block(Row row) const { return facts_[row].block; }
    int blockSize(Row row) const { return facts_[block(row)].blockSize; }
    /// Equal for faces that edits and tags alone have made one person. No question doubts that.
    int firmBlock(Row row) const { return facts_[row].firmBlock; }
    /// The blocks of two faces or more.
    std::vector<Rows> blocks() const;
    /// The anchor of the person that an edit listed this face with, where it stays as a guess; or kNone.
    Row keptWith(Row row) const { return facts_[row].keptWith; }
    /// Whether the user put this face somewhere by hand.
    bool placed(Row row) const { return facts_[row].placed; }

    /// The face of which this one is a copy, unless somebody has dealt with it by itself; or kNone.
    Row copyOf(Row row) const { return facts_[row].copyOf; }

    const PersonRecords& records() const { return records_; }
    /// A face of the person's block; kNone if they have none now.
    Row faceOf(int person) const { return faceOfRecord_[person]; }
    /// Who the face's block is, as an index into records(); kNone if it has no name.
    int name(Row row) const { return facts_[block(row)].name; }
    /// Of the records that have turned out to be one person, the one that they go by.
    int mainRecordOf(int person) const { return mainRecords_[person]; }
    /// Who any of those records is in the tree; or kNone.
    int treePersonOf(int person) const { return treePeople_[mainRecordOf(person)]; }
    /// As it was said, or else as the tree has it, with no statement.
    const Life& lifeOfRecord(int person) const { return livesOfRecords_[mainRecordOf(person)]; }
    /// Whether the user has removed the name of the face's block, so that none is guessed either.
    bool isNameRefused(Row row) const { return facts_[block(row)].isNameRefused; }
    /// False where the face that was named has gone, and its name has passed to one that was guessed.
    bool isNameStated(Row row) const { return facts_[block(row)].isNameStated; }
    /// What statements or the tree say of the life of the block's person; or null.
    const Life* life(Row row) const {
        return facts_[block(row)].life == kNone ? nullptr : &lives_[facts_[block(row)].life];
    }
    bool hasLives() const { return !lives_.empty(); }
    /// Whether an answer about this face would speak of more than the face: of a name, a life or a block.
    bool isKnownBy(Row row) const { return blockSize(row) > 1 || name(row) != kNone || life(row) != nullptr; }
    /// Nothing that was said names the face or joins it to another.
    bool isUnidentified(Row row) const { return blockSize(row) == 1 && !isNameStated(row); }
    /// The weight of the answers that gave this very face its name.
    float namingWeight(Row row) const { return facts_[row].namingWeight; }
    /// When the user last chose the face as a cover; kNone if never.
    int coverAt(Row row) const { return facts_[row].coverAt; }

    /// Firm "same" links are left out: firmBlock() has them.
    std::span<const Link> links(Row row) const {
        return {links_.data() + firstLink_[row], links_.data() + firstLink_[row + 1]};
    }
    /// Whether somebody has said yes or no to this very pair.
    bool wasAsked(Row a, Row b) const { return std::ranges::count(links(a), b, &Link::other) > 0; }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    struct Facts {
        Row block = kNone;
        int firmBlock = kNone;
        Row keptWith = kNone;
        int blockSize = 0;
        int name = kNone;
        int life = kNone;
        Row copyOf = kNone;
        int coverAt = kNone;
        float namingWeight = 0;
        bool isNameStated = false;
        bool isNameRefused = false;
        bool ignored = false;
        bool placed = false;
    };
    /// For each node, a face of its block that is not ignored, itself if it can; or kNone.
    using Representatives = Rows;

    Representatives recordBlocks(const ClaimReader& reader, Log log, Sets& sets);
    void recordNames(const ClaimReader& reader, Log log, const Representatives& rows);
    void recordMainRecords();
    void recordLives(const ClaimReader& reader, const TreeIndex& tree, Log log, Sets& sets);
    void recordCopies(const Resemblance& seen);
    void recordLinks(const Belief& belief, const ClaimReader& reader, const Representatives& rows);
    void recordConflict(const ClaimReader& reader, Log log, const Loop& loop);

    PersonRecords records_;
    Rows faceOfRecord_;
    std::vector<int> mainRecords_;
    std::vector<int> treePeople_;
    std::vector<Life> livesOfRecords_;
    std::vector<Life> lives_;
    std::vector<Facts> facts_;
    std::vector<Link> links_;
    std::vector<int> firstLink_;

    std::vector<Conflict> conflicts_;
};

}  // namespace likeness::people
