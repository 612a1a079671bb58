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
    if (aim.focus != aim_.focus) answersBefore_ = aim.focus ? context_.overview().snapshot().answers : 0;
    aim_ = aim;
    question_.reset();
    choosing_ = true;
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
    lastAnswered_ = question.faces().front();
}

void ProgressStrip::refresh() {
    won_->setText(won());
    won_->setHidden(won_->text().isEmpty());
    totals_->setText(totals());
    left_->setText(timeLeft());
    left_->setForegroundRole(question_ && question_->isOptional ? QPalette::WindowText
                                                                : QPalette::PlaceholderText);
    if (choosing_) return;
    if (question_ && chosenDuringScan_) return bar_->setFraction(0);
    // By the library's answers, so that neither another tab nor another day starts it afresh.
    constexpr double kSecondsForAnswer = 4.5;
    const double spent =
        kSecondsForAnswer * std::max(0, context_.overview().snapshot().answers - answersBefore_);
    bar_->setFraction(question_ ? spent / (spent + std::max(question_->secondsLeft, question_->seconds()))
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
            return Captions::named(all) + " · " + Captions::dated(all);
        case people::Goal::People:
            return Captions::named(all);
        case people::Goal::Latest:
            return tr("Most recent photo settled for %L1 of %2")
                .arg(all.withConfirmedLatest)
                .arg(Captions::people(all.seenAgain));
        case people::Goal::Order:
            return tr("%L1 of %L2 steps in the timelines confirmed").arg(all.confirmedLinks).arg(all.links);
        case people::Goal::Years:
            return Captions::dated(all);
    }
    return {};
}

QString ProgressStrip::timeLeft() const {
    if (choosing_) return tr("Choosing a question…");
    if (!question_) return tr("No useful questions left");
    if (chosenDuringScan_)
        return context_.document.isScanning() ? tr("More questions come with the scan") : QString();
    const QString time = Captions::minutesLeft(question_->secondsLeft);
    return question_->isOptional ? tr("A good place to stop: the rest changes little") + " · " + time : time;
}

}  // namespace likeness::ui::people_workspace
