#include "core/album/session/family_edits.h"

#include "core/album/session/names.h"
#include "core/people/engine/edits.h"

namespace likeness::album {
namespace {

people::Step operator+(people::Step first, const people::Step& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A statement can speak only of somebody whom the tree or the log knows.
people::Step introduce(const Member& member) {
    if (member.inTree || member.said) return {};
    return {{people::Naming{0, member.name.toStdString(), member.identity}}};
}

/// Gives the person's faces to the record `identity`.
people::Step nameAs(people::Person person, const people::Identity& identity, const std::string& name) {
    person.name.clear();
    person.identity = identity;
    return people::rename(person, name);
}

/// Where a person was named by choosing somebody of the tree, their record is that somebody's. The faces then
/// have to leave it, and what was said of the one in the tree stays there.
people::Step leaveRecord(const people::Person& person) {
    using people::Regrouping;
    // The guessed ones leave too, or the name would pass on to them. Only the confirmed are joined again.
    Regrouping leaving{Regrouping::Kind::Split};
    Regrouping confirmed{Regrouping::Kind::Move, {}, {person.anchor}};
    for (const people::Moment& moment : person.timeline) {
        leaving.faces.push_back(moment.face);
        if (moment.confirmedMember && moment.face != person.anchor) confirmed.faces.push_back(moment.face);
    }
    return {{std::move(leaving)}, {std::move(confirmed)}};
}

}  // namespace

Member newMember(const QString& name) {
    return {.id = -1, .identity = newIdentity(), .name = cleanName(name)};
}

people::Person asStated(people::Person person) {
    if (std::exchange(person.isNameGuessed, false)) person.name = person.identity = person.inTree = {};
    return person;
}

people::Step giveNames(const Member& member, const QString& name, const QStringList& otherNames) {
    people::Step step;
    if (const std::string typed = cleanName(name).toStdString(); typed != member.name.toStdString())
        step = member.hasStatedFace() ? people::rename(*member.person, typed)
                                      : people::Step{{people::Naming{0, typed, member.identity}}};
    people::OtherNames others{member.identity};
    for (const QString& each : otherNames)
        if (const QString clean = cleanName(each); !clean.isEmpty())
            others.names.push_back(clean.toStdString());
    if (others.names == (member.said ? member.said->otherNames : std::vector<std::string>())) return step;
    return (step.empty() ? introduce(member) : step) + people::Step{{std::move(others)}};
}

people::Step relate(const Member& member, Kin kin, const Member& relative, bool holds) {
    using Kind = people::Kinship::Kind;
    people::Kinship said{kin == Kin::Partner ? Kind::Partner : Kind::Parent, member.identity,
                         relative.identity, holds};
    if (kin == Kin::Child) std::swap(said.person, said.relative);
    return introduce(member) + introduce(relative) + people::Step{{std::move(said)}};
}

bool canRelate(const Family& family, MemberId member, Kin kin, MemberId relative) {
    if (member == relative) return false;
    if (kin == Kin::Child) return canRelate(family, relative, Kin::Parent, member);
    if (kin == Kin::Partner) return std::ranges::count(family.partnersOf(member), relative) == 0;
    const auto born = family.birthOf(member), parentBorn = family.birthOf(relative);
    if (born && parentBorn && born->widest().to < parentBorn->widest().from) return false;
    return std::ranges::count(family.parentsOf(member), relative) == 0 &&
           !family.descendsFrom(relative, member);
}

people::Step identify(const Family& family, const people::Person& person, const Member& member,
                      bool takesName) {
    const people::Person stated = asStated(person);
    if (!stated.name.empty() && family.find(stated) == member.id) return {};
    const std::string name = member.name.toStdString();
    const bool isOfTree = family.tree().find(stated.identity).has_value();
    if (stated.name.empty() || isOfTree)
        return (isOfTree ? leaveRecord(stated) : people::Step()) + nameAs(stated, member.identity, name);
    if (member.hasStatedFace()) return people::merge(stated, *member.person);
    if (member.inTree && !member.said)
        return people::Step{{people::TreeLink{stated.identity, member.inTree->identity}}} +
               (takesName ? people::rename(stated, name) : people::Step());
    people::Regrouping join{people::Regrouping::Kind::Join, {}, {}, {{stated.identity, member.identity}}};
    return introduce(member) + people::Step{{std::move(join)}} +
           nameAs(stated, member.identity, takesName ? name : stated.name);
}

people::Step unlink(const Family& family, const people::Person& person) {
    if (!family.tree().find(person.identity)) return {{people::TreeLink{person.identity}}};
    const people::Identity own = newIdentity();
    return leaveRecord(person) + nameAs(person, own, person.name) + people::Step{{people::TreeLink{own}}};
}

}  // namespace likeness::album
