#include "core/people/evidence/names.h"

#include <map>

namespace likeness::people {
namespace {

constexpr std::string_view kTagged = "tag ";

/// What the tags of one name show of how many people have it.
struct TagUse {
    std::set<std::string> contacts;
    std::set<int> photos;
    bool isShared = false;
};

/// A name is shared if it has two contacts, stands twice in a photo, or the user has parted two of its faces.
std::map<std::string, TagUse> tagUsesIn(const FaceTable& table, Log log) {
    std::map<std::string, TagUse> uses;
    std::unordered_map<FaceId, TagUse*> useOfFace;
    for (const Statement& statement : log) {
        const Entry& entry = statement.entry;
        if (entry.kind != EntryKind::Tag || entry.faces.empty()) continue;
        TagUse& use = *(useOfFace[entry.faces.front()] = &uses[entry.text]);
        if (!entry.identity.empty()) use.contacts.insert(entry.identity);
        const Row row = table.find(entry.faces.front());
        use.isShared |=
            use.contacts.size() > 1 || (row != kNone && !use.photos.insert(table[row].photo).second);
    }
    for (const Statement& statement : log) {
        const Entry& entry = statement.entry;
        if (entry.kind != EntryKind::Different || entry.faces.empty() || entry.others.empty()) continue;
        TagUse* const use = useOfFace[entry.faces.front()];
        if (use != nullptr && use == useOfFace[entry.others.front()]) use->isShared = true;
    }
    return uses;
}

/// The library gives every new name an identity. A log that was made by hand need not.
std::string identityIn(const Entry& entry) {
    return entry.identity.empty() ? std::to_string(entry.faces.front()) + ' ' + entry.text : entry.identity;
}

}  // namespace

Names::Names(const FaceTable& table, Log log) : namedBy_(log.size(), kNone) {
    const std::map<std::string, TagUse> uses = tagUsesIn(table, log);
    for (int now = 0; now < countOf(log); ++now) {
        const Entry& entry = log[now].entry;
        if (entry.faces.empty()) continue;
        int& person = namedBy_[now];
        if (entry.kind == EntryKind::Tag && !entry.text.empty()) {
            const TagUse& use = uses.at(entry.text);
            const std::string shared = std::string(kTagged) + entry.text;
            person = !use.isShared            ? personFor(shared, entry.text, now)
                     : entry.identity.empty() ? personOfTag(entry, now)
                                              : personFor(shared + '\n' + entry.identity, entry.text, now);
            personOfFace_[entry.faces.front()] = person;
        } else if (entry.kind == EntryKind::Recognised) {
            person = personFor(identityIn(entry), entry.text, now);
            people_[person].wasRecognised = true;
        } else if (entry.kind == EntryKind::Name) {
            person = takeName(entry, now);
        } else if (entry.kind == EntryKind::Move || entry.kind == EntryKind::Split) {
            for (const FaceId face : entry.faces) personOfFace_.erase(face);
        }
    }
    personOfFace_.clear();
}

int Names::personFor(const std::string& identity, const std::string& text, int statement) {
    const auto [known, isNew] = byIdentity_.try_emplace(identity, size());
    if (isNew) people_.push_back({identity, text, statement, {text}});
    return known->second;
}

int Names::personOfTag(const Entry& tag, int statement) {
    const int person = personFor("face " + std::to_string(tag.faces.front()), tag.text, statement);
    people_[person].isOneTag = people_[person].namedAt == statement;
    return person;
}

int Names::takeName(const Entry& entry, int statement) {
    const int named = personFor(identityIn(entry), entry.text, statement);
    Person& person = people_[named];
    // The new name replaces whatever the listed faces were called. Tags of one name still hold together.
    for (const FaceId face : entry.faces) {
        const auto earlier = personOfFace_.find(face);
        if (earlier == personOfFace_.end() || earlier->second == named) continue;
        Person& other = people_[earlier->second];
        person.everCalled.insert(other.everCalled.begin(), other.everCalled.end());
        if (!other.identity.starts_with(kTagged) && other.text != entry.text) other.text.clear();
    }
    person.text = entry.text;
    person.namedAt = statement;
    person.everCalled.insert(entry.text);
    person.isOneTag = false;
    return personOfFace_[entry.faces.front()] = named;
}

bool Names::differ(int a, int b) const {
    return !people_[a].text.empty() && !people_[b].text.empty() &&
           std::ranges::none_of(people_[a].everCalled, [&](const std::string& text) {
               return people_[b].everCalled.contains(text);
           });
}

bool Names::mayBeOne(int a, int b) const {
    return a == b || a == kNone || b == kNone ||
           (people_[a].text == people_[b].text && (people_[a].isOneTag || people_[b].isOneTag));
}

}  // namespace likeness::people
