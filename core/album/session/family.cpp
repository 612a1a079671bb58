#include "core/album/session/family.h"

#include <QObject>

#include <unordered_set>

#include "core/album/session/names.h"
#include "core/common/dates/in_words.h"

namespace likeness::album {
namespace {

/// The first given name where the tree tells which word that is.
QString shortNameOf(const Member& member) {
    if (member.inTree && !member.inTree->callNames.empty())
        for (const QString& word : member.name.split(' '))
            if (foldedName(word).toStdString() == member.inTree->callNames.front()) return word;
    return member.name;
}

}  // namespace

bool bears(const people::TreePerson& person, const QString& name) {
    return std::ranges::count(person.foldedNames, foldedName(name).toStdString()) > 0;
}

QString Member::years() const {
    const auto yearsOf = [](const people::DateRange& date) { return dates::inWords(date.inWholeYears()); };
    if (born && died) return yearsOf(*born) + u'–' + yearsOf(*died);
    return born ? yearsOf(*born) : died ? QObject::tr("died %1").arg(yearsOf(*died)) : QString();
}

Family::Family(std::shared_ptr<const Tree> tree, std::shared_ptr<const people::Result> result)
    : tree_(std::move(tree)), result_(std::move(result)), size_(tree_->size()) {
    for (const people::PersonFacts& facts : result_->facts) {
        if (facts.name.empty() && !tree_->find(facts.inTree)) continue;
        const MemberId id = place(facts.identity, facts.inTree);
        overlays_[id].facts.push_back(&facts);
        for (const people::Identity& alias : facts.aliases) byIdentity_.try_emplace(alias, id);
    }
    for (const people::Person& person : result_->people) {
        if (person.name.empty()) continue;
        const MemberId id = place(person.identity, person.inTree);
        const people::Person*& shown = overlays_[id].person;
        if (!shown) withFaces_.push_back(id);
        if (!shown || (shown->isNameGuessed && !person.isNameGuessed)) shown = &person;
    }
    for (const people::Kinship& said : result_->kinships) {
        const std::optional<MemberId> person = find(said.person);
        const std::optional<MemberId> relative = find(said.relative);
        if (!person || !relative || person == relative) continue;
        const bool isParent = said.kind == people::Kinship::Kind::Parent;
        overlays_[*person].relatives[isParent ? Parents : Partners][*relative] = said.holds;
        overlays_[*relative].relatives[isParent ? Children : Partners][*person] = said.holds;
    }
}

MemberId Family::place(const people::Identity& identity, const people::Identity& inTree) {
    const auto [known, isNew] = byIdentity_.try_emplace(identity, tree_->find(inTree).value_or(size_));
    if (isNew && known->second == size_) ++size_;
    return known->second;
}

const Family::Overlay* Family::overlayOf(MemberId id) const {
    const auto found = overlays_.find(id);
    return found == overlays_.end() ? nullptr : &found->second;
}

std::optional<MemberId> Family::find(const people::Identity& identity) const {
    const auto found = byIdentity_.find(identity);
    return found == byIdentity_.end() ? tree_->find(identity) : found->second;
}

std::optional<MemberId> Family::find(const people::Person& person) const {
    return person.name.empty() ? std::nullopt : find(person.identity);
}

const people::Person* Family::personOf(MemberId id) const {
    const Overlay* overlay = overlayOf(id);
    return overlay ? overlay->person : nullptr;
}

std::optional<people::DateRange> Family::birthOf(MemberId id) const {
    if (const Overlay* overlay = overlayOf(id))
        for (const people::PersonFacts* facts : overlay->facts)
            if (facts->born) return facts->born;
    return id < tree_->size() ? tree_->people()[id].born : std::nullopt;
}

std::optional<people::DateRange> Family::deathOf(MemberId id) const {
    if (const Overlay* overlay = overlayOf(id))
        for (const people::PersonFacts* facts : overlay->facts)
            if (facts->died) return facts->died;
    return id < tree_->size() ? tree_->people()[id].died : std::nullopt;
}

QStringList Family::namesGivenTo(MemberId id) const {
    const Overlay* overlay = overlayOf(id);
    if (!overlay) return {};
    QStringList names;
    const auto addNamesOf = [&](const auto& named) {
        if (!named.name.empty()) names << QString::fromStdString(named.name);
        for (const std::string& name : named.otherNames) names << QString::fromStdString(name);
    };
    if (overlay->person && (!overlay->person->isNameGuessed || id >= tree_->size()))
        addNamesOf(*overlay->person);
    for (const people::PersonFacts* facts : overlay->facts) addNamesOf(*facts);
    names.removeDuplicates();
    return names;
}

Member Family::operator[](MemberId id) const {
    Member member{.id = id, .born = birthOf(id), .died = deathOf(id), .person = personOf(id)};
    QStringList names = namesGivenTo(id);
    if (const Overlay* overlay = overlayOf(id); overlay && !overlay->facts.empty())
        member.said = overlay->facts.front();
    if (id < tree_->size()) {
        member.inTree = &tree_->people()[id];
        member.sex = member.inTree->sex;
        const QString own = QString::fromStdString(member.inTree->name);
        const bool isNamed = (member.said && !member.said->name.empty()) || member.hasStatedFace();
        // Where the user's name for them is none of the tree's, that is a difference and no further name.
        if (!isNamed)
            names.prepend(own);
        else if (bears(*member.inTree, names.first()) && foldedName(own) != foldedName(names.first()))
            names << own;
        for (const std::string& name : member.inTree->otherNames) names << QString::fromStdString(name);
        names.removeDuplicates();
    }
    member.name = names.value(0);
    member.otherNames = names.mid(1);
    if (const people::Person* person = member.person) {
        member.face = person->cover != 0 ? person->cover : person->anchor;
        const auto moment = std::ranges::find(person->timeline, member.face, &people::Moment::face);
        member.isFaceGuessed =
            person->isNameGuessed || moment == person->timeline.end() || !moment->confirmedMember;
    }
    member.identity = member.hasStatedFace() ? member.person->identity
                      : member.said          ? member.said->identity
                      : member.inTree        ? member.inTree->identity
                                             : member.person->identity;
    return member;
}

const std::vector<int>& Family::relativesInTree(MemberId id, Role role) const {
    static const std::vector<int> nobody;
    if (id >= tree_->size()) return nobody;
    const people::TreePerson& person = tree_->people()[id];
    return role == Parents ? person.parents : role == Partners ? person.partners : tree_->childrenOf(id);
}

MemberIds Family::relativesOf(MemberId id, Role role) const {
    MemberIds relatives = relativesInTree(id, role);
    if (const Overlay* overlay = overlayOf(id))
        for (const auto& [relative, holds] : overlay->relatives[role]) {
            std::erase(relatives, relative);
            if (holds) relatives.push_back(relative);
        }
    return relatives;
}

MemberIds Family::eldestFirst(MemberIds members) const {
    std::ranges::sort(members, {}, [this](MemberId each) {
        const std::optional<people::DateRange> born = birthOf(each);
        return std::tuple(!born, born ? born->middle() : 0, each);
    });
    members.erase(std::unique(members.begin(), members.end()), members.end());
    return members;
}

MemberIds Family::parentsOf(MemberId id) const {
    return relativesOf(id, Parents);
}

MemberIds Family::partnersOf(MemberId id) const {
    return relativesOf(id, Partners);
}

MemberIds Family::childrenOf(MemberId id) const {
    return eldestFirst(relativesOf(id, Children));
}

MemberIds Family::siblingsOf(MemberId id) const {
    MemberIds siblings;
    for (const MemberId parent : parentsOf(id))
        std::ranges::copy(relativesOf(parent, Children), std::back_inserter(siblings));
    std::erase(siblings, id);
    return eldestFirst(std::move(siblings));
}

bool Family::descendsFrom(MemberId id, MemberId ancestor) const {
    std::unordered_set<MemberId> seen;
    for (MemberIds open{id}; !open.empty() && !seen.contains(ancestor);) {
        const MemberIds parents = parentsOf(open.back());
        open.pop_back();
        std::ranges::copy_if(parents, std::back_inserter(open),
                             [&](MemberId each) { return seen.insert(each).second; });
    }
    return seen.contains(ancestor);
}

QString Family::relationOf(MemberId id) const {
    struct Relation {
        MemberIds to;
        std::array<QString, 3> words;  ///< in the order of people::Sex
    };
    const QString partner = QObject::tr("%1's partner");
    MemberIds grandchildren;
    for (const MemberId child : childrenOf(id))
        std::ranges::copy(childrenOf(child), std::back_inserter(grandchildren));
    const std::array<Relation, 5> relations{{
        {childrenOf(id),
         {QObject::tr("%1's parent"), QObject::tr("%1's mother"), QObject::tr("%1's father")}},
        {partnersOf(id), {partner, partner, partner}},
        {parentsOf(id), {QObject::tr("%1's child"), QObject::tr("%1's daughter"), QObject::tr("%1's son")}},
        {siblingsOf(id),
         {QObject::tr("%1's sibling"), QObject::tr("%1's sister"), QObject::tr("%1's brother")}},
        {grandchildren,
         {QObject::tr("%1's grandparent"), QObject::tr("%1's grandmother"), QObject::tr("%1's grandfather")}},
    }};
    const auto sex = static_cast<int>(id < tree_->size() ? tree_->people()[id].sex : people::Sex::Unknown);
    // The user is likelier to know somebody who is in the photos.
    for (const bool needsFace : {true, false})
        for (const Relation& relation : relations)
            for (const MemberId relative : relation.to)
                if (!needsFace || hasFace(relative))
                    if (const QString name = shortNameOf((*this)[relative]); name != "?")
                        return relation.words[sex].arg(name);
    return {};
}

QString Family::describe(MemberId id) const {
    QStringList parts{(*this)[id].years(), relationOf(id)};
    parts.removeAll(QString());
    return parts.join(", ");
}

QStringList Family::differences(MemberId id) const {
    const Member member = (*this)[id];
    if (!member.inTree) return {};
    QStringList sentences;
    if (const QString own = QString::fromStdString(member.inTree->name);
        own != member.name && !bears(*member.inTree, member.name))
        sentences << QObject::tr("The tree has the name as %1.").arg(own);
    const auto compare = [&](const auto& said, const auto& inTree, const QString& sentence) {
        if (said && inTree && !said->sharedWith(*inTree)) sentences << sentence.arg(dates::inWords(*inTree));
    };
    compare(member.born, member.inTree->born, QObject::tr("The tree has the birth as %1."));
    compare(member.died, member.inTree->died, QObject::tr("The tree has the death as %1."));
    const std::array denials{QObject::tr("The tree has %1 as a parent."),
                             QObject::tr("The tree has %1 as a partner."),
                             QObject::tr("The tree has %1 as a child.")};
    if (const Overlay* overlay = overlayOf(id))
        for (const Role role : {Parents, Partners, Children})
            for (const auto& [relative, holds] : overlay->relatives[role])
                if (!holds && std::ranges::count(relativesInTree(id, role), relative) > 0)
                    sentences << denials[role].arg((*this)[relative].name);
    return sentences;
}

}  // namespace likeness::album
