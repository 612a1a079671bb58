#include "ui/people/questions/who_card.h"

#include "ui/common/focus.h"
#include "ui/people/document/names.h"
#include "ui/people/widgets/name_chooser.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

WhoCard::WhoCard(const Context& context)
    : PhotoCard(context),
      chooser_(new NameChooser(context, NameChooser::Subject::Face)),
      // Not on Enter, where one press too many after the last answer would confirm a guess.
      yes_(showingKey(Qt::Key_1, makeAction(this, tr("Yes, as it is written"), {}, [this] {
                          Q_EMIT answered(people::Name{written_.name, written_.identity});
                      }))) {
    yes_->setAutoRepeat(false);
    yes_->setFont(enlarged(font()));
    side()->addWidget(whileVisible(primaryButton(yes_)));
    side()->addWidget(chooser_, 1);
    QAction* accept = chooser_->acceptAction();
    addAnswers(makeIgnoreAnswer(),
               makeAnswer(tr("Don't know"), {Qt::Key_Question, Qt::Key_0}, people::Choice::Unsure), accept);
    passFocusTo(chooser_, this);
    connect(accept, &QAction::enabledChanged, yes_, &QAction::setDisabled);
    connect(chooser_, &NameChooser::chosen, this,
            [this](const people::NamedPerson& person) { Q_EMIT answered(answerFor(person)); });
}

QString WhoCard::whatSaysSo(people::WrittenIn where) {
    switch (where) {
        case people::WrittenIn::FileName:
            return tr("The file name says so.");
        case people::WrittenIn::Folder:
            return tr("The folder's name says so.");
        case people::WrittenIn::Caption:
            return tr("The caption says so.");
        case people::WrittenIn::Keyword:
            return tr("A keyword of the photo says so.");
        case people::WrittenIn::PersonTag:
            return tr("The photo's list of people says so.");
        case people::WrittenIn::Nowhere:
            break;
    }
    return {};
}

void WhoCard::present(const people::Question& question) {
    const auto& who = *question.as<people::WhoQuestion>();
    const bool isWritten = who.writtenIn != people::WrittenIn::Nowhere && !who.likeliest.empty();
    yes_->setVisible(isWritten);
    if (isWritten) {
        written_ = who.likeliest.front();
        setTitle(tr("%1?").arg(QString::fromStdString(written_.name)));
        setHint(whatSaysSo(who.writtenIn) + '\n' + tr("If it is somebody else, click or type their name."));
        yes_->setIconText(tr("Yes, this is %1").arg(shortName(QFontMetrics(yes_->font()), written_.name)));
    } else {
        setTitle(tr("Who is this?"));
        setHint(who.likeliest.empty() ? tr("Type their name.")
                                      : tr("Click one of these people, or type any name."));
    }
    showFace(who.face);
    chooser_->start(who.face, who.likeliest);
}

}  // namespace likeness::ui::people_workspace
