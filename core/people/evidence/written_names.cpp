#include "core/people/evidence/written_names.h"

#include <map>

namespace likeness::people {
namespace {

/// More bearers of one name than this cannot be told apart by their years.
constexpr int kMostBearers = 48;
constexpr int kMostMentions = 32;
constexpr std::size_t kMostWordsInName = 6;

std::string_view firstWordOf(std::string_view words) {
    return words.substr(0, words.find(' '));
}

std::string_view lastWordOf(std::string_view words) {
    return words.substr(words.rfind(' ') + 1);
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < text.size(); at += words.back().size() + 1)
        words.push_back(firstWordOf(text.substr(at)));
    return words;
}

/// The order in which sources are believed.
int rankOf(WrittenIn source) {
    return source == WrittenIn::Folder ? 0 : static_cast<int>(source);
}

}  // namespace

void WrittenNames::readFiles(const FaceTable& table, const TreeIndex& tree) {
    if (std::exchange(treeFingerprint_, tree.fingerprint()) != tree.fingerprint() || tree_ == nullptr) {
        bearers_.clear();
        bearerOfRecord_.clear();
        photographed_.clear();
        byIdentity_.clear();
        bearerInTree_.assign(tree.size(), kNone);
        firstWords_.clear();
        surnames_.clear();
        for (int person = 0; person < tree.size(); ++person) {
            for (const std::string& name : tree[person].foldedNames) noteWordsOf(name);
            for (const std::string& name : tree[person].callNames)
                firstWords_.insert(hashed(firstWordOf(name)));
        }
    }
    table_ = &table;
    tree_ = &tree;
    std::map<std::string_view, const Writing*> tags;
    for (int photo = 0; photo < table.photoCount(); ++photo)
        for (const Writing& writing : table.photo(photo).writings)
            if (writing.source == WrittenIn::PersonTag) tags.try_emplace(writing.words, &writing);
    tags_.clear();
    for (const auto& [words, tag] : tags) tags_.push_back(*tag);
    std::ranges::stable_sort(tags_, std::greater{},
                             [](const Writing& tag) { return std::ranges::count(tag.words, ' '); });
    found_.resize(table.photoCount());
    bearersOfWords_.clear();
    ++version_;
    logHash_ = 0;
}

void WrittenNames::update(Log log, const Constraints& constraints) {
    const PersonRecords& records = constraints.records();
    std::uint64_t hash = 1;
    for (int record = 0; record < records.size(); ++record) {
        hash = hashed(hashed(hash, hashed(records[record].identity)), records[record].inTree);
        hash = hashed(hashed(hash, hashed(records[record].name)), constraints.mainRecordOf(record));
        for (const std::string& name : records[record].otherFolded) hash = hashed(hash, hashed(name));
    }
    for (const Statement& statement : log)
        if (statement.as<Caption>()) hash = hashed(hash, statement.id);
    if (std::exchange(logHash_, hash) != hash) {
        const std::size_t wordsBefore = firstWords_.size() + surnames_.size();
        std::vector<std::uint64_t> names;
        listNamesInUse(names);
        const std::size_t changedBefore = changedPhotos_.size();
        noteChanges(log, records);
        for (const int bearer : bearerOfRecord_) {
            if (bearer == kNone) continue;
            bearers_[bearer].record = kNone;
            if (bearers_[bearer].inTree != kNone) bearers_[bearer] = asInTree(bearers_[bearer].inTree);
        }
        byName_.clear();
        photographed_.clear();
        listRecords(constraints);
        listTaggedPeople();
        listNamesInUse(names);
        // Naming somebody whom the tree has mostly changes no mention, so the photos need not be read again.
        if (renewBearersOf(names) || firstWords_.size() + surnames_.size() != wordsBefore) ++version_;
        for (const int photo : std::span(changedPhotos_).subspan(changedBefore)) found_[photo].version = 0;
    }
    for (int record = 0; record < records.size(); ++record) {
        if (bearerOfRecord_[record] == kNone || constraints.mainRecordOf(record) != record) continue;
        const Life& life = constraints.lifeOfRecord(record);
        bearers_[bearerOfRecord_[record]].born = life.birth.date;
        bearers_[bearerOfRecord_[record]].died = life.death.date;
    }
}

void WrittenNames::listNamesInUse(std::vector<std::uint64_t>& names) const {
    for (const auto& [name, bearer] : byName_) names.push_back(name);
    for (const int bearer : photographed_) {
        if (bearers_[bearer].inTree == kNone) continue;
        const TreePerson& person = (*tree_)[bearers_[bearer].inTree];
        for (const auto* theirs : {&person.foldedNames, &person.callNames})
            for (const std::string& name : *theirs) names.push_back(hashed(name));
    }
    sortUnique(names);
}

bool WrittenNames::renewBearersOf(const std::vector<std::uint64_t>& names) {
    bool hasChanged = false;
    for (const std::uint64_t name : names)
        if (const auto kept = bearersOfWords_.find(name); kept != bearersOfWords_.end()) {
            const std::vector<int> before = std::exchange(kept->second, findBearers(name));
            hasChanged = hasChanged || before != kept->second;
        }
    return hasChanged;
}

void WrittenNames::noteChanges(Log log, const PersonRecords& records) {
    std::unordered_map<PhotoId, Writing> before = std::exchange(typed_, {});
    for (const Statement& statement : log)
        if (const auto* said = statement.as<Caption>())
            for (const PhotoId photo : said->photos) typed_[photo] = said->writing;
    for (const auto& [photo, writing] : typed_)
        if (const auto old = before.extract(photo); !old || old.mapped() != writing)
            changedPhotos_.push_back(table_->findPhoto(photo));
    for (const auto& [photo, writing] : before) changedPhotos_.push_back(table_->findPhoto(photo));
    std::erase(changedPhotos_, kNone);

    std::vector<std::string_view> newWords;
    const auto note = [&](const std::string& name) {
        if (!name.empty() && statedNames_.insert(name).second) newWords.push_back(firstWordOf(name));
    };
    for (int record = 0; record < records.size(); ++record) {
        note(records[record].folded);
        std::ranges::for_each(records[record].otherFolded, note);
    }
    // Many at once come with a whole log, after which every group is looked at anyway.
    if (countOf(newWords) > kTuning.rivalsWeighed) return;
    for (const std::string_view word : newWords)
        for (int photo = 0; photo < table_->photoCount(); ++photo)
            if (std::ranges::any_of(table_->photo(photo).writings, [&](const Writing& each) {
                    return each.words.find(word) != std::string::npos;
                }))
                changedPhotos_.push_back(photo);
}

void WrittenNames::listRecords(const Constraints& constraints) {
    const PersonRecords& records = constraints.records();
    bearerOfRecord_.assign(records.size(), kNone);
    for (int record = 0; record < records.size(); ++record) {
        const int main = constraints.mainRecordOf(record);
        if (records[main].name.empty()) continue;
        const int inTree = constraints.treePersonOf(record);
        const int bearer = bearerOfRecord_[record] =
            inTree == kNone ? bearerWith(records[main].identity) : bearerInTree(inTree);
        bearers_[bearer] = {records[main].identity, records[main].name, records[main].folded, inTree, main};
        if (records[record].hasNamedFaces) photographed_.insert(bearer);
        if (!records[record].name.empty()) addNames(bearer, records[record].folded);
        for (const std::string& name : records[record].otherFolded) addNames(bearer, name);
    }
}

/// A tag that fits nobody so far is somebody new. The longest go first, so that "Ada" may be "Ada Roe".
void WrittenNames::listTaggedPeople() {
    for (const Writing& tag : tags_) {
        const std::vector<int> known = findBearers(hashed(tag.words));
        if (known.size() == 1) photographed_.insert(known.front());
        if (!known.empty() || byName_.contains(hashed(tag.words)) ||
            !tree_->byFullName.with(tag.words).empty())
            continue;
        const Identity identity = "written " + tag.words;
        const int bearer = bearerWith(identity);
        // The user took this person from a tag, and has renamed them since.
        if (bearers_[bearer].record == kNone) bearers_[bearer] = {identity, tag.name, tag.words};
        photographed_.insert(bearer);
        addNames(bearer, tag.words);
    }
}

void WrittenNames::addNames(int bearer, const std::string& folded) {
    noteWordsOf(folded);
    byName_.emplace(hashed(folded), bearer);
    if (firstWordOf(folded) == folded) return;
    byName_.emplace(hashed(firstWordOf(folded)), bearer);
    byName_.emplace(hashed(std::string(firstWordOf(folded)) + ' ' + std::string(lastWordOf(folded))), bearer);
}

void WrittenNames::noteWordsOf(std::string_view name) {
    firstWords_.insert(hashed(firstWordOf(name)));
    if (lastWordOf(name) != name) surnames_.insert(hashed(lastWordOf(name)));
}

WrittenNames::Bearer WrittenNames::asInTree(int person) const {
    const TreePerson& each = (*tree_)[person];
    return {each.identity, each.name, each.foldedNames.empty() ? "" : each.foldedNames.front(), person, kNone,
            each.born,     each.died};
}

int WrittenNames::bearerInTree(int person) const {
    if (bearerInTree_[person] != kNone) return bearerInTree_[person];
    bearers_.push_back(asInTree(person));
    return bearerInTree_[person] = countOf(bearers_) - 1;
}

int WrittenNames::bearerWith(const Identity& identity) {
    const auto [found, isNew] = byIdentity_.try_emplace(identity, countOf(bearers_));
    if (isNew) bearers_.emplace_back();
    return found->second;
}

std::vector<int> WrittenNames::findBearers(std::uint64_t key) const {
    std::vector<int> bearers;
    for (auto [each, end] = byName_.equal_range(key); each != end; ++each) bearers.push_back(each->second);
    for (const auto inTree : {tree_->byFullName.with(key), tree_->byCallName.with(key)})
        for (const PeopleByKey::Entry& each : inTree)
            if (countOf(inTree) <= kMostBearers || photographed_.contains(bearerInTree_[each.person]))
                bearers.push_back(bearerInTree(each.person));
    sortUnique(bearers);
    return bearers;
}

const std::vector<int>& WrittenNames::bearersOf(std::string_view words) const {
    const auto [kept, isNew] = bearersOfWords_.try_emplace(hashed(words));
    if (isNew) kept->second = findBearers(kept->first);
    return kept->second;
}

void WrittenNames::findMentions(const Writing& writing, std::vector<Mention>& found) const {
    if (writing.source == WrittenIn::Keyword || writing.source == WrittenIn::PersonTag) {
        if (firstWords_.contains(hashed(firstWordOf(writing.words))) && !bearersOf(writing.words).empty())
            found.push_back({&bearersOf(writing.words), writing.source});
        return;
    }
    const std::vector<std::string_view> words = wordsOf(writing.words);
    const auto isNameLike = [&](std::size_t word) {
        return word < std::min<std::size_t>(words.size(), 64) && (writing.nameLike >> word & 1) != 0;
    };
    for (std::size_t at = 0, length = 0; at < words.size(); at += std::max<std::size_t>(length, 1)) {
        length = 0;
        // "Ada's" has lost its apostrophe, and German has none.
        const std::string_view first = words[at];
        if (!firstWords_.contains(hashed(first)) &&
            !(first.ends_with('s') && firstWords_.contains(hashed(first.substr(0, first.size() - 1)))))
            continue;
        for (length = std::min(kMostWordsInName, words.size() - at); length > 0; --length) {
            const std::string_view name(first.begin(), words[at + length - 1].end());
            const std::vector<int>* bearers = &bearersOf(name);
            if (bearers->empty() && name.ends_with('s'))
                bearers = &bearersOf(name.substr(0, name.size() - 1));
            if (bearers->empty()) continue;
            // "Ada Marsh" is not Ada Roe.
            const bool hasOtherSurname = isNameLike(at + 1) && surnames_.contains(hashed(words[at + 1])) &&
                                         !firstWords_.contains(hashed(words[at + 1]));
            if (length > 1 || (isNameLike(at) && first.size() > 1 && !hasOtherSurname))
                found.push_back({bearers, writing.source});
            break;
        }
    }
}

const std::vector<WrittenNames::Mention>& WrittenNames::mentionsIn(int photo) const {
    Found& found = found_[photo];
    if (std::exchange(found.version, version_) == version_) return found.mentions;
    found.mentions.clear();
    if (firstWords_.empty()) return found.mentions;

    std::vector<Mention> all;
    const auto typed = typed_.find(table_->photo(photo).id);
    if (typed != typed_.end()) findMentions(typed->second, all);
    for (const Writing& writing : table_->photo(photo).writings)
        if (writing.source != WrittenIn::Caption || typed == typed_.end()) findMentions(writing, all);
    // "Ada" adds nothing to "Ada Roe".
    std::ranges::stable_sort(
        all, {}, [](const Mention& each) { return std::pair(each.bearers->size(), -rankOf(each.source)); });
    for (const Mention& mention : all)
        if (countOf(found.mentions) < kMostMentions &&
            std::ranges::none_of(found.mentions, [&](const Mention& kept) {
                return std::ranges::includes(*mention.bearers, *kept.bearers);
            }))
            found.mentions.push_back(mention);
    return found.mentions;
}

}  // namespace likeness::people
