#include "core/people/evidence/person_records.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/people/evidence/tree_links.h"

namespace likeness::people {
namespace {

constexpr std::string_view kTagged = "tag ";

const std::string& foldedIn(const Naming& said) {
    return said.folded.empty() ? said.name : said.folded;
}

/// The library gives every new name an identity. A log that was made by hand need not.
Identity identityIn(const Naming& said) {
    return said.person.empty() ? std::to_string(said.face) + ' ' + said.name : said.person;
}

/// What the tags of one name show of how many people have it.
struct TagUse {
    std::string firstSpelling;
    std::set<std::string> contacts;
    std::set<int> photos;
    bool isShared = false;
};

/// A name is shared if it has two contacts, stands twice in a photo, or the user has parted two of its faces.
std::map<std::string, TagUse> tagUsesIn(const FaceTable& table, Log log, const Belief& belief) {
    std::map<std::string, TagUse> uses;
    std::unordered_map<FaceId, TagUse*> useOfFace;
    for (const Statement& statement : log) {
        if (statement.origin != Origin::Tag) continue;
        const Naming& tag = *statement.as<Naming>();
        TagUse& use = *(useOfFace[tag.face] = &uses[foldedIn(tag)]);
        if (use.firstSpelling.empty()) use.firstSpelling = tag.name;
        if (!tag.person.empty()) use.contacts.insert(tag.person);
        const Row row = table.find(tag.face);
        use.isShared |=
            use.contacts.size() > 1 || (row != kNone && !use.photos.insert(table[row].photo).second);
    }
    for (int index = 0; index < countOf(log) && !uses.empty(); ++index) {
        const auto* said = log[index].as<Comparison>();
        if (!said || said->same != false || !belief.believes(index)) continue;
        TagUse* const use = useOfFace[said->left];
        if (use != nullptr && use == useOfFace[said->right]) use->isShared = true;
    }
    return uses;
}

/// One letter changed, added or swapped with the next. Names that differ in a number are told apart by it.
bool areOneSlipApart(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    if (std::min(a.find_first_of("0123456789"), b.find_first_of("0123456789")) != std::string_view::npos)
        return false;
    const auto letters = [](std::string_view utf8) {
        return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
    };
    return std::max(letters(a), letters(b)) <= 1 || (a.size() == 2 && b == std::string{a[1], a[0]});
}

/// Whether each word of `name` begins a word of `full`, or is a longer form of one. The first needs three
/// letters.
bool isShortFor(std::string_view name, std::string_view full) {
    const auto wordAt = [](std::string_view text, std::size_t at) {
        return text.substr(at, text.find(' ', at) - at);
    };
    for (std::size_t at = 0; at < name.size(); at += wordAt(name, at).size() + 1) {
        const std::string_view word = wordAt(name, at);
        bool fits = false;
        for (std::size_t in = 0; in < full.size() && !fits; in += wordAt(full, in).size() + 1) {
            const std::string_view other = wordAt(full, in);
            const bool mayBeCut = word.find_first_of("0123456789") != 0 &&
                                  std::min(word.size(), other.size()) >= (at == 0 ? 3 : 1);
            fits = word == other || (mayBeCut && (other.starts_with(word) || word.starts_with(other)));
        }
        if (!fits) return false;
    }
    return true;
}

}  // namespace

bool areNearNames(std::string_view a, std::string_view b) {
    return areOneSlipApart(a, b) || isShortFor(a, b) || isShortFor(b, a);
}

PersonRecords::PersonRecords(const FaceTable& table, const TreeIndex& tree, Log log, const Belief& belief)
    : namedBy_(log.size(), kNone) {
    const std::map<std::string, TagUse> uses = tagUsesIn(table, log, belief);
    for (int now = 0; now < countOf(log); ++now) {
        const Statement& statement = log[now];
        if (!belief.believes(now)) continue;
        if (const auto* said = statement.as<Comparison>(); said && said->same == true)
            takeAsOne(said->people);
        if (const auto* said = statement.as<Regrouping>()) {
            takeAsOne(said->people);
            if (said->kind != Regrouping::Kind::Join)
                for (const FaceId face : said->faces) personOfFace_.erase(face);
        }
        if (const auto* said = statement.as<LifeEvent>()) takeFromTree(tree, said->person, now);
        if (const auto* said = statement.as<OtherNames>()) {
            takeFromTree(tree, said->person, now);
            if (const int person = find(said->person); person != kNone) {
                records_[person].otherNames = said->names;
                records_[person].otherFolded = said->folded;
            }
        }
        const auto* said = statement.as<Naming>();
        if (!said) continue;
        int& person = namedBy_[now];
        if (statement.isAnswer()) {
            person = personFor(identityIn(*said), *said, now);
            ++records_[person].answers;
        } else if (statement.origin == Origin::Edit) {
            person = takeEdit(*said, now);
        } else {
            const TagUse& use = uses.at(foldedIn(*said));
            const auto identityAs = [&](const std::string& spelling) {
                return std::string(kTagged) + spelling + (use.isShared ? '\n' + said->person : "");
            };
            if (use.isShared && said->person.empty()) {
                person = personOfTag(*said, now);
            } else {
                person = personFor(identityAs(use.firstSpelling), *said, now);
                byIdentity_.try_emplace(identityAs(said->name), person);
            }
            personOfFace_[said->face] = person;
        }
        records_[person].hasNamedFaces |= said->face != 0;
    }
    personOfFace_.clear();
    const std::vector<int> links = linkToTree(*this, tree, table, log);
    for (int person = 0; person < size(); ++person) records_[person].inTree = links[person];
}

/// Somebody of the tree gets a record when something is first said of them.
void PersonRecords::takeFromTree(const TreeIndex& tree, const Identity& identity, int statement) {
    const int person = tree.find(identity);
    if (person == kNone) return;
    const std::vector<std::string>& folded = tree[person].foldedNames;
    personFor(identity, {0, tree[person].name, identity, {}, folded.empty() ? "" : folded.front()},
              statement);
}

int PersonRecords::find(const Identity& identity) const {
    const auto found = byIdentity_.find(identity);
    return found == byIdentity_.end() ? kNone : found->second;
}

int PersonRecords::personFor(const Identity& identity, const Naming& said, int statement) {
    const auto [found, isNew] = byIdentity_.try_emplace(identity, size());
    if (isNew) {
        records_.push_back({identity, said.name, foldedIn(said), statement, {foldedIn(said)}});
        saidToBeOne_.add();
    }
    return found->second;
}

int PersonRecords::personOfTag(const Naming& tag, int statement) {
    const int person = personFor("face " + std::to_string(tag.face), tag, statement);
    records_[person].isOneTag = records_[person].namedAt == statement;
    return person;
}

int PersonRecords::takeEdit(const Naming& said, int statement) {
    const int named = personFor(identityIn(said), said, statement);
    Record& record = records_[named];
    // The new name replaces whatever the listed faces were called. Tags of one name still hold together.
    const auto replaceNameOf = [&](FaceId face) {
        const auto earlier = personOfFace_.find(face);
        if (earlier == personOfFace_.end() || saidToBeOne_.find(earlier->second) == saidToBeOne_.find(named))
            return;
        Record& other = records_[earlier->second];
        record.everCalled.insert(other.everCalled.begin(), other.everCalled.end());
        if (!other.identity.starts_with(kTagged) && other.name != said.name) other.name.clear();
    };
    if (said.face != 0) replaceNameOf(said.face);
    std::ranges::for_each(said.guessed, replaceNameOf);
    record.name = said.name;
    record.folded = foldedIn(said);
    record.namedAt = statement;
    record.everCalled.insert(record.folded);
    record.isNamedByHand = true;
    record.isOneTag = false;
    return personOfFace_[said.face] = named;
}

void PersonRecords::takeAsOne(const TwoPeople& people) {
    if (people && find(people->front()) != kNone && find(people->back()) != kNone)
        saidToBeOne_.join(find(people->front()), find(people->back()));
}

bool PersonRecords::differ(int a, int b) const {
    return !records_[a].name.empty() && !records_[b].name.empty() &&
           saidToBeOne_.find(a) != saidToBeOne_.find(b) &&
           std::ranges::none_of(records_[a].everCalled, [&](const std::string& name) {
               return records_[b].everCalled.contains(name);
           });
}

bool PersonRecords::mayBeOne(int a, int b) const {
    return a == b || a == kNone || b == kNone ||
           (records_[a].folded == records_[b].folded && (records_[a].isOneTag || records_[b].isOneTag));
}

bool PersonRecords::isPreferred(int a, int b) const {
    const auto rank = [&](const Record& record) {
        return std::tuple(record.isNamedByHand ? record.namedAt : kNone, record.answers,
                          std::ranges::count(record.name, ' '), -record.namedAt);
    };
    return rank(records_[a]) > rank(records_[b]);
}

}  // namespace likeness::people
