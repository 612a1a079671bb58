#pragma once

#include "core/people/resemblance/face_table.h"
#include "core/people/values/chronology.h"
#include "core/people/values/entry.h"

namespace likeness::people {

/// The dates, ages, births and deaths that the log states, with nothing worked out from them. Of two
/// statements about one thing the later holds, but a guest's answer replaces nobody else's word. An answer of
/// "don't know" states nothing.
class StatedDates {
public:
    /// The text of a `Taken` entry that calls the files' dates wrong and gives no other.
    static constexpr std::string_view kFilesAreWrong = "unknown";

    static constexpr int kOldestAge = 125;

    /// An empty value takes an earlier one back.
    template <class Value>
    struct Stated {
        std::optional<Value> value;
        std::size_t position = 0;  ///< in the log
        std::string guest = {};    ///< empty for an edit, and for the owner's answer

        bool givesWayTo(const Stated& other) const {
            if (value && other.value && guest.empty() != other.guest.empty()) return other.guest.empty();
            return position <= other.position;
        }
    };
    struct Taken : Stated<DateRange> {
        bool filesAreWrong = false;
        bool isAnswer = false;  ///< to "About when was this taken?", and so from memory
    };
    template <class Value>
    using ByFace = std::map<FaceId, Stated<Value>>;

    /// Takes the log's entries in order, and passes over those of other kinds.
    void add(const Entry& entry, std::size_t position);

    /// What holds of all that was said of the photo at this index of the table; null if nothing does.
    const Taken* saidOf(const FaceTable& table, int photo) const;
    /// Where a guest has given a photo a date that does not fit the one that holds.
    std::vector<Contradiction> disagreements(const FaceTable& table) const;
    /// The indices of the photos of which anything was said; one may come twice.
    std::vector<int> photosSaidOf(const FaceTable& table) const;
    /// What was said, or else what its files say. Answers about order may yet refute a file's date.
    PhotoDate dateOf(const FaceTable& table, int photo) const;

    /// By the face that was shown or edited. A person's is the last one among their faces.
    const ByFace<DateRange>& births() const { return births_; }
    /// What guests answered for a face that had a birth already.
    const std::multimap<FaceId, Stated<DateRange>>& furtherBirths() const { return furtherBirths_; }
    const ByFace<DateRange>& deaths() const { return deaths_; }
    const ByFace<int>& ages() const { return ages_; }
    /// The dates that were given by photo, which need not have a face.
    const std::unordered_map<PhotoId, Taken>& byPhoto() const { return byPhoto_; }

private:
    void addBirth(FaceId face, const Stated<DateRange>& birth);
    /// The last edit of the photo's date, or answer by the owner; or null.
    const Taken* ownersWordOn(const FaceTable& table, int photo) const;
    /// Those that came after that, in order.
    std::vector<const Taken*> guestsAnswersOn(const FaceTable& table, int photo) const;

    std::unordered_map<PhotoId, Taken> byPhoto_;
    std::unordered_map<FaceId, Taken> byFace_;
    std::map<FaceId, std::map<std::string, Taken>> byGuests_;
    ByFace<DateRange> births_;
    std::multimap<FaceId, Stated<DateRange>> furtherBirths_;
    ByFace<DateRange> deaths_;
    ByFace<int> ages_;
};

}  // namespace likeness::people
