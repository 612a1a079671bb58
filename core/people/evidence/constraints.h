#pragma once

#include <unordered_set>

#include "core/people/evidence/statement.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// What the log says about who is who, with no regard to looks.
///
/// A *block* is the faces that answers and edits have made one person. Absent and ignored faces still carry a
/// block together, but are not counted in it.
class Constraints {
public:
    enum class Verdict : std::uint8_t { Same, Different, Unsure };
    /// An answer or edit, seen from one of its faces.
    struct Link {
        Row other = kNone;
        Verdict verdict = Verdict::Unsure;
        bool firm = false;
        bool overruled = false;
        int statement = 0;
    };

    Constraints() = default;
    Constraints(const FaceTable& table, std::span<const Statement> log);

    bool ignored(Row row) const { return facts_[row].ignored; }
    /// A face that stands for the block of `row`.
    Row block(Row row) const { return facts_[row].block; }
    int blockSize(Row row) const { return facts_[block(row)].blockSize; }
    /// The same for the blocks that edits alone make.
    Row firmBlock(Row row) const { return facts_[row].firmBlock; }
    /// The blocks of two faces or more.
    std::vector<Rows> blocks() const;
    /// The anchor of the person that an edit listed this face with, which it stays with; or kNone.
    Row keptWith(Row row) const { return facts_[row].keptWith; }
    /// Whether the user put this face somewhere by hand.
    bool placed(Row row) const { return facts_[row].placed; }

    /// Equal for equal names; kNone for a face that carries none. Of a named person, the anchor carries it.
    int name(Row row) const { return facts_[row].name; }
    int namedAt(Row row) const { return facts_[row].namedAt; }
    const std::string& nameText(int name) const { return names_[name]; }

    /// Firm "same" links are left out: firmBlock() has them.
    std::span<const Link> links(Row row) const {
        return {links_.data() + firstLink_[row], links_.data() + firstLink_[row + 1]};
    }
    bool wasAsked(Row a, Row b) const { return asked_.contains(pairKey(a, b)); }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    class Reader;
    struct Facts {
        Row block = kNone;
        Row firmBlock = kNone;
        Row keptWith = kNone;
        int blockSize = 0;
        int name = kNone;
        int namedAt = kNone;
        bool ignored = false;
        bool placed = false;
    };

    std::vector<Facts> facts_;
    std::vector<std::string> names_;
    std::vector<Link> links_;
    std::vector<int> firstLink_;
    std::unordered_set<std::uint64_t> asked_;
    std::vector<Conflict> conflicts_;
};

}  // namespace likeness::people
