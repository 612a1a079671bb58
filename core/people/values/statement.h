#pragma once

#include <array>
#include <span>
#include <variant>

#include "core/people/values/face.h"

namespace likeness::people {

/// What resemblance says of whether two sets of faces are one person.
enum Feature {
    Constant,
    CentreCosine,     ///< between the two centres, in the learned space
    NearestWhitened,  ///< flexible aggregate similarity in the learned space
    NearestRaw,       ///< the same by the describer's own measure
    LogSmaller,       ///< the sizes of the two sets
    LogLarger,
    Poorness,
    Crowding,  ///< the last; it decides which weights the others get
    FeatureCount
};
using Features = std::array<float, FeatureCount>;

/// What the engine saw when it asked "Same person?". It is kept with the answer, so that calibration learns
/// from true forecasts, not from a metric that the answer has since shaped.
struct Forecast {
    std::string describer;  ///< another describer's features mean something else
    Features features{};
    float competition = 0;  ///< the log odds taken off for other likely people, and for circumstances
    float logOdds = 0;      ///< of "same person", before any answer
    int votes = 0;          ///< earlier yeses less earlier noes about the same two sets
    bool isCheck = false;

    bool operator==(const Forecast&) const = default;
};

/// The id of a person's record. It outlasts a change of name, and tells namesakes apart.
using Identity = std::string;
/// Two named people of whom the speaker knew that both were meant.
using TwoPeople = std::optional<std::array<Identity, 2>>;

// What can be said. Each kind names its subject as the speaker meant it: a face, a photo or a person.

/// Whether two faces are one person.
struct Comparison {
    FaceId left = 0;
    FaceId right = 0;
    std::optional<bool> same = {};  ///< nothing for "not sure"
    std::optional<Forecast> forecast = {};
    TwoPeople people = {};

    bool operator==(const Comparison&) const = default;
};

/// Who a face is. As an edit it also gives that person the name, and an empty one removes theirs. An edit
/// without a face names somebody of whom there is no photo.
struct Naming {
    FaceId face = 0;
    std::string name = {};
    Identity person = {};  ///< empty for somebody new; in a tag, the other program's id, if it keeps one
    /// The faces that were grouped with it at an edit. They stay there, as guesses.
    std::vector<FaceId> guessed = {};
    /// The name without what is only spelling: case, accents and marks. Storage fills it in.
    std::string folded = {};

    bool operator==(const Naming&) const = default;
};

/// The answerer does not know who a face is.
struct Unrecognised {
    FaceId face = 0;

    bool operator==(const Unrecognised&) const = default;
};

/// An edit of who is who. A list that stands for a person speaks of its first face alone, the one that the
/// user saw. The rest were grouped with it then, and stay there as guesses.
struct Regrouping {
    enum class Kind {
        Join,   ///< the people `faces` and `others` are one
        Move,   ///< each of `faces` leaves its person, and is the person `others`
        Split,  ///< `faces` leave the person `others`, and are one other person
    };
    Kind kind = Kind::Join;
    std::vector<FaceId> faces = {};
    std::vector<FaceId> others = {};
    TwoPeople people = {};

    bool operator==(const Regrouping&) const = default;
};

/// Faces are not faces, or nobody of interest; or they are of interest again.
struct Ignoring {
    std::vector<FaceId> faces = {};
    bool isIgnored = true;

    bool operator==(const Ignoring&) const = default;
};

/// The picture to show for the face's person.
struct Cover {
    FaceId face = 0;

    bool operator==(const Cover&) const = default;
};

/// One photo is more recent than another. The faces are those that were shown of them.
struct Order {
    FaceId newerFace = 0;
    FaceId olderFace = 0;
    bool isTie = false;  ///< the answerer cannot tell after all
    PhotoId newer = 0;   ///< Engine::prepared() fills in these two
    PhotoId older = 0;

    bool operator==(const Order&) const = default;
};

/// A photo was moved in a timeline. It confirms nothing, since the rest of the timeline was a guess: it only
/// keeps the photos as the user left them.
struct Drag {
    std::vector<FaceId> timeline = {};  ///< afterwards
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const Drag&) const = default;
};

// In the next three, an edit without a value takes back the earlier ones, and such an answer is "don't know".

/// When photos were taken.
struct Dating {
    std::vector<PhotoId> photos = {};
    std::optional<DateRange> date = {};
    bool filesAreWrong = false;  ///< their own dates do not count, though no other is known
    FaceId shown = 0;            ///< the face through which the question was asked

    bool operator==(const Dating&) const = default;
};

/// How old somebody is in a photo.
struct StatedAge {
    FaceId face = 0;
    std::optional<int> years = {};

    bool operator==(const StatedAge&) const = default;
};

/// A birth or a death. It is that of `person`; or, where that is empty, of whoever is confirmed to be `face`.
struct LifeEvent {
    enum class Kind { Birth, Death };
    Kind kind = Kind::Birth;
    FaceId face = 0;
    Identity person = {};
    std::optional<DateRange> date = {};

    bool operator==(const LifeEvent&) const = default;
};

struct Caption {
    std::vector<PhotoId> photos = {};
    std::string text = {};
    Writing writing = {};                ///< the text's words. Storage fills it in.
    std::optional<DateRange> date = {};  ///< that the text mentions; storage fills it in

    bool operator==(const Caption&) const = default;
};

/// Where photos were taken. An empty text hides the metadata's place.
struct Place {
    std::vector<PhotoId> photos = {};
    std::string text = {};

    bool operator==(const Place&) const = default;
};

/// What somebody remembers of a photo. It is kept in their words, and weighs on nothing.
struct Story {
    enum class Topic { Place, Occasion, Story };
    PhotoId photo = 0;
    Topic topic = Topic::Story;
    std::string text = {};
    std::string teller = {};  ///< empty for the library's owner
    bool isEdited = false;    ///< by the owner, so that the words are no longer the teller's alone

    bool operator==(const Story&) const = default;
};

/// The nicknames and married names of a person. They replace those that were given before.
struct OtherNames {
    Identity person;
    std::vector<std::string> names = {};
    std::vector<std::string> folded = {};  ///< as in Naming::folded

    bool operator==(const OtherNames&) const = default;
};

/// That `relative` is, or is not, a parent or a partner of `person`. It outranks the tree.
struct Kinship {
    enum class Kind { Parent, Partner };
    Kind kind = Kind::Parent;
    Identity person;
    Identity relative;
    bool holds = true;

    bool operator==(const Kinship&) const = default;
};

/// Who a person is in the family tree, whatever their names suggest.
struct TreeLink {
    Identity person;
    Identity inTree = {};  ///< empty for nobody there

    bool operator==(const TreeLink&) const = default;
};

/// How something came to be said. An edit stands until a later edit says otherwise; the others may be slips,
/// and are weighed. The numbers are stored.
enum class Origin { Edit = 0, Answer = 1, Letter = 2, Tag = 3 };

/// One thing that somebody said. It may mention faces and photos that are absent from the library.
struct Statement {
    using Content =
        std::variant<Comparison, Naming, Unrecognised, Regrouping, Ignoring, Cover, Order, Drag, Dating,
                     StatedAge, LifeEvent, Caption, Place, Story, OtherNames, Kinship, TreeLink>;

    Content content;
    Origin origin = Origin::Edit;
    std::string answerer = {};  ///< empty for the library's owner
    /// The log odds that an answer was tapped at random, by what was known when it was given. A
    /// comparison has its forecast instead.
    float surprise = 0;
    std::int64_t id = 0;         ///< by which it is withdrawn
    std::int64_t time = 0;       ///< in Unix seconds
    bool continuesStep = false;  ///< it was said together with the one before it, as on one sheet

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    bool isAnswer() const { return origin == Origin::Answer || origin == Origin::Letter; }
    bool isGuestsAnswer() const { return isAnswer() && !answerer.empty(); }
    /// Whether it says who somebody is, or is not.
    bool isAboutIdentity() const;
    /// Whether it is only kept and shown, and bears on neither who is who nor when.
    bool isRemark() const { return as<Place>() || as<Story>() || as<Kinship>(); }
    /// Every face that it mentions.
    std::vector<FaceId> faces() const;
    /// The date that it gives to a photo, a birth or a death.
    std::optional<DateRange> date() const;

    bool operator==(const Statement&) const = default;
};

/// What one undo takes back.
using Step = std::vector<Statement>;
/// The statements in force, oldest first.
using Log = std::span<const Statement>;

/// Statements that cannot all be true. Withdrawing any one of them settles it.
struct Conflict {
    enum class Kind {
        /// They run in a circle, about who is who or about order. Each is cut down to its faces in the
        /// circle.
        Circle,
        BeforeBirth,    ///< the photo of `face` is dated before its person's birth
        AfterDeath,     ///< or after their death
        UnlikelyBirth,  ///< the other dates and the faces' ages speak against their birth
        UnlikelyDate,   ///< or against the date of the photo of `face`
        WrongAge,       ///< the age given for `face` does not fit the photo's date and the birth
        WrongOrder,  ///< the photo of `face` was said to be newer than that of `other`, but is dated earlier
        TwoBirths,   ///< the person of `face` was given two births
        TwoDates,    ///< the photo of `face` was given two dates
    };

    Kind kind = Kind::Circle;
    std::vector<Statement> said = {};
    FaceId face = 0;  ///< it may be ignored, or absent
    FaceId other = 0;

    bool operator==(const Conflict&) const = default;
};

}  // namespace likeness::people
