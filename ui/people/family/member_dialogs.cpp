#include "ui/people/family/member_dialogs.h"

#include <QLineEdit>

#include "ui/people/dialogs/person_picker.h"
#include "ui/people/document/names.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/family/member_picker.h"
#include "ui/people/years/date_dialogs.h"

namespace likeness::ui::people_workspace {
namespace {

QStringList asStrings(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) list << QString::fromStdString(name);
    return list;
}

}  // namespace

void MemberDialogs::names(const Context& context, const album::Member& member, QWidget* parent) {
    QString hint = tr("Nicknames and married names find their photos too. Put commas between them.");
    if (member.inTree && !member.inTree->otherNames.empty())
        hint += '\n' + tr("The tree has: %1").arg(asStrings(member.inTree->otherNames).join(", "));
    auto* dialog = new FormDialog(context, tr("Give names"), tr("What is %1 called?").arg(member.name), hint,
                                  member.hasStatedFace() ? member.person->anchor : 0, parent);
    const QLineEdit* name = dialog->addField(tr("Name"), member.name);
    const QLineEdit* others = dialog->addField(
        tr("Also called"), member.said ? asStrings(member.said->otherNames).join(", ") : QString());
    // The overview keeps alive what the member points to.
    dialog->start([=, overview = context.document.overview()]() -> FormDialog::Reading {
        if (name->text().trimmed().isEmpty()) throw std::invalid_argument(tr("Give a name.").toStdString());
        return {album::giveNames(member, name->text(), others->text().split(','))};
    });
}

void MemberDialogs::life(const Context& context, const album::Member& member, QWidget* parent) {
    Person person;
    person.name = member.name.toStdString();
    person.identity = member.identity;
    // A name that is only written beside photos has no record, so the date is that of the face.
    if (member.hasStatedFace() || (!member.said && !member.inTree)) person.anchor = member.person->anchor;
    person.born = member.born;
    person.died = member.died;
    DateDialogs::life(context, person, parent);
}

void MemberDialogs::addRelative(const Context& context, const album::Member& member, album::Kin kin,
                                QWidget* parent) {
    const auto add = [context, kin,
                      identity = member.identity](const std::optional<album::Member>& relative) {
        if (const auto self = context.overview().member(identity); self && relative)
            context.document.apply(album::relate(*self, kin, *relative), tr("Add a relative"), {});
    };
    const QString title = kin == album::Kin::Parent    ? tr("Who is a parent of %1?")
                          : kin == album::Kin::Partner ? tr("Who is a partner of %1?")
                                                       : tr("Who is a child of %1?");
    new MemberPicker(
        context,
        {.title = title.arg(member.name),
         .fits =
             [kin, identity = member.identity](const album::Family& family, album::MemberId relative) {
                 const std::optional<album::MemberId> self = family.find(identity);
                 return self && album::canRelate(family, *self, kin, relative);
             },
         .chosen = [=](const people::Identity& relative) { add(context.overview().member(relative)); },
         .otherChoice =
             [](const QString& typed) { return typed.isEmpty() ? QString() : tr("Add as somebody new"); },
         .otherChosen = [add](const QString& typed) { add(album::newMember(typed)); }},
        parent);
}

void MemberDialogs::chooseFace(const Context& context, const album::Member& member, QWidget* parent) {
    new PersonPicker(context, tr("Which of them is %1?").arg(member.name), 0, parent,
                     [context, identity = member.identity](FaceId shown) {
                         PersonEdits::identify(context.document, shown, identity, false);
                     });
}

void MemberDialogs::findInTree(const Context& context, const Person& person, QWidget* parent) {
    const FaceId shown = person.anchor;
    const bool isLinked = !person.isNameGuessed && !person.inTree.empty();
    new MemberPicker(
        context,
        {.title = tr("Who is this in the tree?"),
         .fits = [](const album::Family& family,
                    album::MemberId each) { return each < family.tree().size(); },
         .chosen =
             [=](const people::Identity& chosen) {
                 PersonEdits::identify(context.document, shown, chosen, false);
             },
         .otherChoice =
             [isLinked](const QString&) { return isLinked ? tr("Nobody in the tree") : QString(); },
         .otherChosen =
             [=](const QString&) {
                 if (const Person* now = context.overview().personOf(shown))
                     context.document.apply(album::unlink(context.overview().family(), *now),
                                            tr("Unlink from the tree"), {});
             },
         .sightings = {context.overview().sightingOf(shown)},
         .typed = QString::fromStdString(person.name).section(' ', 0, 0)},
        parent);
}

}  // namespace likeness::ui::people_workspace
