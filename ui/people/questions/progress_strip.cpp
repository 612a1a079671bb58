#include "ui/people/questions/progress_strip.h"

#include "ui/people/document/captions.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/slim_bar.h"

namespace likeness::ui::people_workspace {

ProgressStrip::ProgressStrip(const Context& context)
    : context_(context),
      bar_(new SlimBar(tr("Questions answered"))),
      won_(new LineLabel({}, TextStyle::Heading)),
      totals_(new LineLabel({}, TextStyle::Quiet)),
      left_(makeLabel()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(bar_);
    layout->addLayout(makeRow({won_, totals_, nullptr, left_}));
}

void ProgressStrip::start(const people::Aim& aim) {
    aim_ = aim;
    question_.reset();
    choosing_ = true;
    secondsSpent_ = 0;
    lastAnswered_ = 0;
    refresh();
}

void ProgressStrip::setQuestion(const std::optional<people::Question>& question) {
    question_ = question;
    choosing_ = false;
    chosenDuringScan_ = context_.document.isScanning();
    refresh();
}

void ProgressStrip::countAnswer(const people::Question& question) {
    secondsSpent_ += question.seconds();
    lastAnswered_ = question.faces().front();
}

void ProgressStrip::refresh() {
    won_->setText(won());
    won_->setHidden(won_->text().isEmpty());
    totals_->setText(totals());
    left_->setText(timeLeft());
    left_->setForegroundRole(question_ && question_->isOptional ? QPalette::WindowText
                                                                : QPalette::PlaceholderText);
    if (choosing_ || (question_ && chosenDuringScan_)) return bar_->setFraction(0);
    bar_->setFraction(question_ ? secondsSpent_ /
                                      (secondsSpent_ + std::max(question_->secondsLeft, question_->seconds()))
                                : 1);
}

QString ProgressStrip::won() const {
    const Overview& overview = context_.overview();
    const FaceId face = aim_.focus.value_or(lastAnswered_);
    const Person* person = overview.personOf(face);
    // After "don't know", naming the face's group would tell the user a guess.
    if (!person || person->name.empty() || (!aim_.focus && overview.isGuessed(face))) return {};
    return Captions::name(*person) + ": " + Captions::photosAndYears(overview, *person);
}

QString ProgressStrip::totals() const {
    const Overview::Totals& all = context_.overview().totals();
    switch (aim_.goal) {
        case people::Goal::Everything:
            return tr("%1 named · %L2 of %3 confirmed · %4 dated, %L5 more estimated")
                .arg(Captions::people(all.named))
                .arg(all.confirmedFaces)
                .arg(Captions::faces(all.faces))
                .arg(Captions::photos(all.datedPhotos))
                .arg(all.estimatedPhotos);
        case people::Goal::People:
            return tr("%1 named · %L2 of %3 confirmed")
                .arg(Captions::people(all.named))
                .arg(all.confirmedFaces)
                .arg(Captions::faces(all.faces));
        case people::Goal::Latest:
            return tr("Most recent photo settled for %L1 of %2")
                .arg(all.withConfirmedLatest)
                .arg(Captions::people(all.seenAgain));
        case people::Goal::Order:
            return tr("%L1 of %L2 steps in the timelines confirmed").arg(all.confirmedLinks).arg(all.links);
        case people::Goal::Years:
            return tr("%L1 of %2 dated, %L3 more estimated")
                .arg(all.datedPhotos)
                .arg(Captions::photos(all.photos))
                .arg(all.estimatedPhotos);
    }
    return {};
}

QString ProgressStrip::timeLeft() const {
    if (choosing_) return tr("Choosing a question…");
    if (!question_) return tr("No useful questions left");
    if (chosenDuringScan_)
        return context_.document.isScanning() ? tr("More questions come with the scan") : QString();
    const int minutes = qRound(question_->secondsLeft / 60);
    const QString time = question_->secondsLeft < 60 ? tr("Less than a minute left")
                         : minutes == 1              ? tr("About a minute left")
                                                     : tr("About %L1 minutes left").arg(minutes);
    return question_->isOptional ? tr("A good place to stop: the rest changes little") + " · " + time : time;
}

}  // namespace likeness::ui::people_workspace
