#pragma once

#include "core/album/session/family.h"

// The step for each thing that the user can say of the family. A step is empty if it changes nothing.
namespace likeness::album {

/// What a relative is to somebody.
enum class Kin { Parent, Partner, Child };

/// Somebody of whom there is no photo. They enter the library with the first step that speaks of them.
Member newMember(const QString& name);

/// The other names replace those that the user gave before. The tree's stay.
people::Step giveNames(const Member& member, const QString& name, const QStringList& otherNames);

people::Step relate(const Member& member, Kin kin, const Member& relative, bool holds = true);

/// Whether the two could be so related, with nobody their own ancestor or born before a parent.
bool canRelate(const Family& family, MemberId member, Kin kin, MemberId relative);

/// That the person whose anchor the user saw is `member`. Unless `takesName`, they keep a name that they
/// have.
people::Step identify(const Family& family, const people::Person& person, const Member& member,
                      bool takesName);

/// That a named person is nobody in the tree, whatever their name suggests.
people::Step unlink(const Family& family, const people::Person& person);

/// The person as far as anybody has said: without a name that is only a guess.
people::Person asStated(people::Person person);

}  // namespace likeness::album
