#include "ui/people/home/steps.h"

#include <QLocale>

#include "ui/people/document/captions.h"
#include "ui/people/home/step_card.h"
#include "ui/people/questions/aims.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr auto kSharedNote = "shared";

}  // namespace

Steps::Steps(const Context& context) : context_(context) {
    using people::Goal;
    const auto asking = [this](const QString& text, Goal goal) {
        return makeAction(this, text, {}, [this, goal] { Q_EMIT questionsWanted(goal); });
    };
    const auto book = [this] {
        return makeAction(this, tr("Make the book…"), {}, [this] { context_.workspace.makeBook->trigger(); });
    };
    name_ = new StepCard(1, tr("Name"), asking(tr("Name the people"), Goal::People),
                         asking(tr("Check more faces"), Goal::People), context.workspace.invite);
    // A sitting about everything ends sooner than one about years, and mends a name that a date gives away.
    date_ =
        new StepCard(2, tr("Date"), showingKey(Qt::Key_Q, asking(tr("Date the photos"), Goal::Everything)),
                     asking(tr("Ask only about dates"), Goal::Years), nullptr);
    share_ = new StepCard(3, tr("Share"), book(), book(), context.workspace.exportAlbum);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    for (StepCard* card : {name_, date_, share_}) row->addWidget(card, 1);
}

QDate Steps::noteShared(album::Album& album) {
    const QDate today = QDate::currentDate();
    album.setNote(kSharedNote, today.toString(Qt::ISODate));
    return today;
}

std::optional<Steps::Outlook> Steps::outlookOf(album::Album& album, const people::Aim& aim) {
    if (album.session().hasOpenQuestions()) return std::nullopt;
    const auto secondsLeft = [&](const people::Aim& part) {
        const std::optional<people::Question> next = album.engine().next(part);
        return next && !next->isOptional ? next->secondsLeft : 0;
    };
    people::Aim names = aim;
    names.goal = people::Goal::People;
    const double naming = secondsLeft(names);
    people::Aim dates = aim;
    for (const std::string_view kind :
         {people::WhoQuestion::kKind, people::WhichQuestion::kKind, people::SameQuestion::kKind})
        if (naming > 0) std::erase(dates.kinds, kind);
    return Outlook{naming, secondsLeft(dates), QDate::fromString(album.note(kSharedNote), Qt::ISODate)};
}

void Steps::refresh() {
    if (context_.document.isScanning())
        outlook_.reset();
    else
        lookAhead();
    showStates();
}

void Steps::lookAhead() {
    isOutdated_ = std::exchange(isLooking_, true);
    if (isOutdated_) return;
    people::Aim aim = aimFor(context_, people::Goal::Everything);
    aim.strategy =
        people::Strategy::Guided;  // the published algorithms keep to no kinds, and foretell no time
    context_.document.query(
        this, [aim](album::Album& album) { return outlookOf(album, aim); },
        [this](const std::optional<Outlook>& outlook) {
            isLooking_ = false;
            if (outlook) outlook_ = outlook;
            if (isOutdated_ && isVisible()) return refresh();
            showStates();
        });
}

void Steps::showStates() {
    const Overview::Totals& all = context_.overview().totals();
    const auto shareOf = [](int part, int whole) { return 1.0 * part / std::max(1, whole); };
    // Without the photos there are no questions either, but nothing is done.
    const bool isKnown = outlook_ && all.photos > all.missingPhotos;
    const bool isNamed = isKnown && outlook_->naming == 0;
    const bool isDated = isNamed && outlook_->dating == 0;
    const QDate shared = outlook_ ? outlook_->shared : QDate();
    const auto noteFor = [&](double Outlook::*seconds, bool isDone) {
        return isDone                                ? tr("Done")
               : isKnown && (*outlook_).*seconds > 0 ? Captions::minutesLeft((*outlook_).*seconds)
                                                     : QString();
    };
    name_->setState({Captions::named(all), shareOf(all.confirmedFaces, all.faces),
                     shareOf(all.guessedFaces, all.faces), noteFor(&Outlook::naming, isNamed), isNamed,
                     !isNamed});
    date_->setState({Captions::dated(all), shareOf(all.datedPhotos, all.photos),
                     shareOf(all.estimatedPhotos, all.photos), noteFor(&Outlook::dating, isDated), isDated,
                     isNamed && !isDated});
    share_->setState({shared.isValid() ? tr("Last made on %1").arg(QLocale().toString(shared, "d MMMM yyyy"))
                                       : tr("A book, a web album, or copies with the names inside"),
                      shared.isValid() ? 1.0 : 0.0,
                      0,
                      {},
                      shared.isValid(),
                      isDated});
}

}  // namespace likeness::ui::people_workspace
