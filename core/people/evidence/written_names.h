#pragma once

#include <deque>
#include <unordered_set>
#include <utility>

#include "core/people/evidence/constraints.h"

namespace likeness::people {

/// Finds the names in what is written beside the photos. A word is a name if the tree, a person tag or a
/// statement makes it one.
///
/// Everybody who can be meant is a *bearer*, with a number that lasts as long as the tree does.
class WrittenNames {
public:
    struct Bearer {
        Identity identity;
        std::string name;
        std::string folded;
        int inTree = kNone;
        int record = kNone;
        std::optional<DateRange> born = {};
        std::optional<DateRange> died = {};
    };
    /// A name beside a photo.
    struct Mention {
        const std::vector<int>* bearers = nullptr;  ///< in order; valid until the next update()
        WrittenIn source = WrittenIn::Nowhere;

        bool mayMean(int bearer) const { return std::ranges::binary_search(*bearers, bearer); }
    };

    /// To be called when the photos or the tree change, and followed by update(). Both must stay in place.
    void readFiles(const FaceTable& table, const TreeIndex& tree);
    /// Takes in the names and captions that the log gives.
    void update(Log log, const Constraints& constraints);
    /// The photos whose mentions the updates since the last call have probably changed.
    std::vector<int> takeChangedPhotos() { return std::exchange(changedPhotos_, {}); }

    const Bearer& operator[](int bearer) const { return bearers_[bearer]; }
    int bearerOfRecord(int record) const { return bearerOfRecord_[record]; }
    /// Whether a statement or a person tag shows that they have photos, which most of a tree do not.
    bool isPhotographed(int bearer) const { return photographed_.contains(bearer); }
    /// Each person once, by the best source.
    const std::vector<Mention>& mentionsIn(int photo) const;

private:
    struct Found {
        int version = 0;
        std::vector<Mention> mentions;
    };

    int bearerInTree(int person) const;
    int bearerWith(const Identity& identity);
    void listRecords(const Constraints& constraints);
    void listTaggedPeople();
    void addNames(int bearer, const std::string& folded);
    void noteChanges(Log log, const PersonRecords& records);
    /// Adds the hashes of the names whose bearers depend on what was said.
    void listNamesInUse(std::vector<std::uint64_t>& names) const;
    /// Returns whether any has changed.
    bool renewBearersOf(const std::vector<std::uint64_t>& names);
    void noteWordsOf(std::string_view name);
    Bearer asInTree(int person) const;
    std::vector<int> findBearers(std::uint64_t key) const;
    const std::vector<int>& bearersOf(std::string_view words) const;
    void findMentions(const Writing& writing, std::vector<Mention>& found) const;

    const FaceTable* table_ = nullptr;
    const TreeIndex* tree_ = nullptr;
    std::uint64_t treeFingerprint_ = 0;
    Writings tags_;                               ///< each once, the longest first
    std::unordered_map<PhotoId, Writing> typed_;  ///< the captions that replace the files'
    std::unordered_set<std::string> statedNames_;
    std::uint64_t logHash_ = 0;
    int version_ = 1;
    std::vector<int> changedPhotos_;

    std::vector<int> bearerOfRecord_;
    std::unordered_set<int> photographed_;
    std::unordered_multimap<std::uint64_t, int> byName_;  ///< of those whom a statement or a tag names
    std::unordered_set<std::uint64_t> firstWords_;        ///< with which any name begins
    std::unordered_set<std::uint64_t> surnames_;
    std::unordered_map<Identity, int> byIdentity_;  ///< of those who are not in the tree

    // Most of a large tree is never mentioned, and most of a large library never looked at.
    mutable std::deque<Bearer> bearers_;
    mutable std::vector<int> bearerInTree_;
    mutable std::unordered_map<std::uint64_t, std::vector<int>> bearersOfWords_;
    mutable std::vector<Found> found_;
};

}  // namespace likeness::people
