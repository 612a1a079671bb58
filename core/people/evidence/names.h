#pragma once

#include <set>

#include "core/people/evidence/statement.h"

namespace likeness::people {

/// The people whom the log calls by name. A name is not an identity: two of them may have the same.
class Names {
public:
    struct Person {
        std::string identity;
        std::string text = {};  ///< empty where the name was removed
        int namedAt = kNone;    ///< the statement that last set the text
        std::set<std::string> everCalled = {};
        bool isOneTag = false;       ///< a tag that could mean any of several namesakes
        bool wasRecognised = false;  ///< an answer rests on the name, and may be a slip
    };

    Names() = default;
    Names(const FaceTable& table, Log log);

    int size() const { return countOf(people_); }
    const Person& operator[](int person) const { return people_[person]; }
    /// Whom the statement names; kNone if nobody.
    int namedBy(int statement) const { return namedBy_[statement]; }
    /// A person for this tag alone, made on first use.
    int personOfTag(const Entry& tag, int statement);

    /// Whether the two have never gone by one name, so that no face can be both.
    bool differ(int a, int b) const;
    /// Whether resemblance alone may join their faces.
    bool mayBeOne(int a, int b) const;

private:
    int personFor(const std::string& identity, const std::string& text, int statement);
    int takeName(const Entry& entry, int statement);

    std::vector<Person> people_;
    std::vector<int> namedBy_;
    std::unordered_map<std::string, int> byIdentity_;
    std::unordered_map<FaceId, int> personOfFace_;  ///< by a tag or an edit, while the log is read
};

}  // namespace likeness::people
