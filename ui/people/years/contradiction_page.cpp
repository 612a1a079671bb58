#include "ui/people/years/contradiction_page.h"

#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/questions/face_in_photo.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"

namespace likeness::ui::people_workspace {
namespace {

QString whoSaid(const people::Entry& entry) {
    using enum people::EntryKind;
    const QString who = Captions::speaker(entry);
    if (entry.kind == Newer || entry.kind == Order)
        return ContradictionPage::tr("%1 gave the order.").arg(who);
    return (entry.kind == Taken  ? ContradictionPage::tr("%1 said: taken %2.")
            : entry.kind == Born ? ContradictionPage::tr("%1 said: born %2.")
            : entry.kind == Died ? ContradictionPage::tr("%1 said: died %2.")
                                 : ContradictionPage::tr("%1 said: aged %2."))
        .arg(who, QString::fromStdString(entry.text));
}

}  // namespace

ContradictionPage::ContradictionPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      problem_(new LineLabel({}, TextStyle::Heading)),
      said_(new LineLabel({}, TextStyle::Heading)),
      skip_(makeAction(this, tr("Skip"), Qt::Key_S,
                       [this] {
                           ++number_;
                           refresh();
                       })),
      withdraw_(makeAction(this, tr("That order was a slip"), Qt::Key_Delete,
                           [this] { document().withdraw(shown_, 0); })) {
    addTopRow({new LineLabel(tr("These dates cannot all be right"), TextStyle::Title), count_, nullptr});
    for (QLabel* line : {problem_, said_}) {
        line->setAlignment(Qt::AlignCenter);
        column()->addWidget(line);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(32);
    for (const int side : {0, 1}) addSide(side, row);
    column()->addLayout(row, 1);
    QAction* life = makeAction(this, tr("Birth and death…"), Qt::Key_B, [this] {
        DateDialogs::life(this->context(), *overview().personOf(shown_.face), this);
    });
    for (const int i : {0, 1})
        withdrawDate_[i] =
            makeAction(this, {}, Qt::Key(Qt::Key_1 + i), [this, i] { document().withdraw(shown_, i); });
    for (QAction* action : {withdraw_, withdrawDate_[0], withdrawDate_[1]}) action->setAutoRepeat(false);
    column()->addLayout(
        makeRow({nullptr, whileVisible(plainButton(withdrawDate_[0])),
                 whileVisible(plainButton(withdrawDate_[1])), plainButton(life),
                 whileVisible(plainButton(withdraw_)), whileVisible(quietButton(skip_)), nullptr}));
    setFocusPolicy(Qt::ClickFocus);
}

void ContradictionPage::addSide(int side, QHBoxLayout* row) {
    QWidget* owner = sides_[side] = new QWidget;
    pictures_[side] = new FaceInPhoto(context());
    dates_[side] = makeLabel();
    dates_[side]->setWordWrap(true);
    dates_[side]->setAlignment(Qt::AlignCenter);
    const Qt::KeyboardModifiers shift = side == 0 ? Qt::NoModifier : Qt::ShiftModifier;
    QAction* date = makeAction(owner, tr("Date or age…"), QKeyCombination(shift, Qt::Key_T), [this, side] {
        DateDialogs::date(context(), {overview().photoOf(faceOn(side))->id}, this, faceOn(side));
    });
    QAction* name = makeAction(owner, tr("It is somebody else…"), QKeyCombination(shift, Qt::Key_F2),
                               [this, side] { NameDialog::forFace(context(), faceOn(side), this); });
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->addWidget(pictures_[side], 1);
    layout->addWidget(dates_[side]);
    layout->addLayout(makeRow({nullptr, plainButton(date), plainButton(name), nullptr}));
    row->addWidget(owner, 1);
}

void ContradictionPage::refresh() {
    const auto& all = overview().result().contradictions;
    number_ %= all.size();
    shown_ = all[number_];
    count_->setText(all.size() > 1 ? tr("%L1 of %L2").arg(number_ + 1).arg(all.size()) : QString());
    skip_->setVisible(all.size() > 1);
    using enum people::Contradiction::Kind;
    withdraw_->setVisible(shown_.kind == WrongOrder);
    problem_->setText(problem());
    QStringList said;
    for (const people::Entry& entry : shown_.said) said << whoSaid(entry);
    said_->setText(said.join(' '));
    for (const int i : {0, 1}) {
        // An edit may have dated many photos at once, so it is changed and not withdrawn.
        const bool isAnswer = (shown_.kind == TwoDates || shown_.kind == TwoBirths) && shown_.said[i].asked;
        withdrawDate_[i]->setVisible(isAnswer);
        if (isAnswer)
            withdrawDate_[i]->setText(tr("%1 is wrong").arg(QString::fromStdString(shown_.said[i].text)));
    }
    for (const int side : {0, 1}) {
        const library::Photo* photo = overview().photoOf(faceOn(side));
        sides_[side]->setVisible(photo != nullptr);
        if (!photo) continue;
        pictures_[side]->setFace(faceOn(side));
        dates_[side]->setText(DateWords::when(overview().dateOf(*photo)) + ". " +
                              DateWords::why(overview(), *photo));
    }
}

QString ContradictionPage::problem() const {
    using enum people::Contradiction::Kind;
    const Person& person = *overview().personOf(shown_.face);
    const QString who =
        (person.name.empty() ? tr("this person") : Captions::nameOf(overview(), shown_.face)) + " (" +
        DateWords::life(person) + ')';
    switch (shown_.kind) {
        case BeforeBirth:
            return tr("This photo is dated before the birth of %1.").arg(who);
        case AfterDeath:
            return tr("This photo is dated after the death of %1.").arg(who);
        case WrongAge:
            return tr("The age of %1, given for %2, does not fit this photo's date.")
                .arg(overview().momentOf(shown_.face)->statedAge.value_or(0))
                .arg(who);
        case WrongOrder:
            return tr("The left photo was said to be the more recent, but it is dated earlier.");
        case TwoBirths:
            return shown_.other == 0
                       ? tr("This person was given two different births.")
                       : tr("These two are grouped as one person, but were given different births.");
        case TwoDates:
            return tr("This photo was given two different dates.");
    }
    return {};
}

}  // namespace likeness::ui::people_workspace
