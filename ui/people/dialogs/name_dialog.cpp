#include "ui/people/dialogs/name_dialog.h"

#include "ui/common/labels.h"
#include "ui/people/document/names.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

/// The most photographed of those who can have been there, and are not known to be another face of the photo.
std::vector<people::NamedPerson> candidatesFor(const Overview& overview, FaceId face) {
    const album::Family& family = overview.family();
    const album::Sighting sighting = overview.sightingOf(face);
    const auto isBeside = [&](album::MemberId id) {
        return std::ranges::any_of(overview.photoOf(face)->faces, [&](FaceId other) {
            return other != face && overview.personOf(other) == family.personOf(id) &&
                   !overview.isGuessed(other);
        });
    };
    std::vector<people::NamedPerson> candidates;
    for (const album::MemberId id : family.withFaces())
        if (std::ssize(candidates) < people::WhoQuestion::kMostSuggested &&
            sighting.allows(family.birthOf(id), family.deathOf(id)) && !isBeside(id))
            candidates.push_back(asChoice(family[id]));
    return candidates;
}

}  // namespace

void NameDialog::forPerson(const Context& context, const Person& person, QWidget* parent) {
    new NameDialog(context, NameChooser::Subject::Person, person.anchor, parent,
                   [context, shown = person.anchor](const people::NamedPerson& chosen) {
                       if (chosen.identity.empty())
                           PersonEdits::rename(context.document, shown, chosen.name);
                       else if (chosen.face == 0)
                           PersonEdits::identify(context.document, shown, chosen.identity, true);
                       else
                           PersonEdits::merge(context.document, {shown}, chosen.face);
                   });
}

void NameDialog::forFace(const Context& context, FaceId face, QWidget* parent) {
    new NameDialog(context, NameChooser::Subject::Face, face, parent,
                   [context, face](const people::NamedPerson& chosen) {
                       PersonEdits::nameFace(context.document, face, chosen);
                   });
}

void NameDialog::forAnswer(const Context& context, FaceId face, QWidget* parent) {
    new NameDialog(context, NameChooser::Subject::Face, face, parent,
                   [context, face](const people::NamedPerson& chosen) {
                       context.document.name(face, answerFor(chosen));
                   });
}

NameDialog::NameDialog(const Context& context, NameChooser::Subject subject, FaceId face, QWidget* parent,
                       const Chosen& chosen)
    : QDialog(parent) {
    const bool isPerson = subject == NameChooser::Subject::Person;
    setWindowTitle(isPerson ? tr("Name a person") : tr("Name this face"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* chooser = new NameChooser(context, subject);
    chooser->start(face,
                   isPerson ? std::vector<people::NamedPerson>() : candidatesFor(context.overview(), face),
                   isPerson ? QString::fromStdString(context.overview().personOf(face)->name) : QString());
    chooser->setMinimumHeight(isPerson ? 250 : 400);

    auto* icon = new FaceIcon(context.pictures, 200);
    icon->setFace(face);
    QLabel* scope = makeLabel(isPerson ? tr("Two people may have one name. They are merged only if you "
                                            "choose the other one, with ↓ or a click.")
                                       : tr("This is about this face alone."),
                              TextStyle::Quiet);
    scope->setWordWrap(true);
    scope->setFixedWidth(icon->width());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 16);
    grid->setHorizontalSpacing(16);
    grid->addWidget(makeLabel(tr("Who is this?"), TextStyle::Title), 0, 0, 1, 2);
    grid->addWidget(icon, 1, 0);
    grid->addWidget(scope, 2, 0, Qt::AlignTop);
    grid->addWidget(chooser, 1, 1, 2, 1);
    grid->addLayout(
        makeRow({nullptr, plainButton(makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); })),
                 primaryButton(chooser->acceptAction())}),
        3, 0, 1, 2);
    grid->setRowStretch(2, 1);

    connect(chooser, &NameChooser::chosen, this, [this, chosen](const people::NamedPerson& person) {
        accept();
        chosen(person);
    });
    open();
    chooser->setFocus();
}

}  // namespace likeness::ui::people_workspace
