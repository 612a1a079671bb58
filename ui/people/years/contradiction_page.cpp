#include "ui/people/years/contradiction_page.h"

#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/questions/face_in_photo.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"

namespace likeness::ui::people_workspace {

ContradictionPage::ContradictionPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      problem_(new LineLabel({}, TextStyle::Heading)),
      skip_(makeAction(this, tr("Skip"), Qt::Key_S,
                       [this] {
                           ++number_;
                           refresh();
                       })),
      withdraw_(makeAction(this, tr("That order was a slip"), Qt::Key_Delete,
                           [this] { document().withdrawOrder(shown_); })) {
    addTopRow({new LineLabel(tr("These dates cannot all be right"), TextStyle::Title), count_, nullptr});
    problem_->setAlignment(Qt::AlignCenter);
    column()->addWidget(problem_);
    auto* row = new QHBoxLayout;
    row->setSpacing(32);
    for (const int side : {0, 1}) addSide(side, row);
    column()->addLayout(row, 1);
    QAction* life = makeAction(this, tr("Birth and death…"), Qt::Key_B, [this] {
        DateDialogs::life(this->context(), *overview().personOf(shown_.face), this);
    });
    column()->addLayout(makeRow({nullptr, plainButton(life), whileVisible(plainButton(withdraw_)),
                                 whileVisible(quietButton(skip_)), nullptr}));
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
    withdraw_->setVisible(shown_.kind == people::Contradiction::Kind::WrongOrder);
    problem_->setText(problem());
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
            return tr("These two are grouped as one person, but were given different births.");
    }
    return {};
}

}  // namespace likeness::ui::people_workspace
