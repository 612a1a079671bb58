#include "ui/people/questions/who_card.h"

#include "ui/common/focus.h"
#include "ui/people/document/names.h"
#include "ui/people/questions/face_in_photo.h"
#include "ui/people/widgets/name_chooser.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

WhoCard::WhoCard(const Context& context)
    : Card(context),
      picture_(new FaceInPhoto(context)),
      chooser_(new NameChooser(context, NameChooser::Subject::Face)) {
    setTitle(tr("Who is this?"));
    QHBoxLayout* middle = makeRow({picture_, chooser_});
    middle->setSpacing(20);
    column()->addLayout(middle, 1);
    column()->addSpacing(8);
    column()->addLayout(makeRow(
        {quietButton(
             makeAnswer(tr("Not a face, or nobody of interest"), {Qt::Key_Delete}, people::Choice::Ignore)),
         nullptr,
         plainButton(makeAnswer(tr("Don't know"), {Qt::Key_Question, Qt::Key_0}, people::Choice::Unsure)),
         primaryButton(chooser_->acceptAction())}));
    passFocusTo(chooser_, this);
    connect(chooser_, &NameChooser::chosen, this,
            [this](const people::NamedPerson& person) { Q_EMIT answered(answerFor(person)); });
}

void WhoCard::present(const people::Question& question) {
    const auto& who = *question.as<people::WhoQuestion>();
    setHint(who.likeliest.empty() ? tr("Type their name.")
                                  : tr("Press the number of one of these people, or type any name."));
    picture_->setFace(who.face);
    chooser_->start(who.face, who.likeliest);
}

}  // namespace likeness::ui::people_workspace
