#include "ui/people/years/contradiction_page.h"

#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/photo_view.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"

namespace likeness::ui::people_workspace {
namespace {

/// What a statement gives, such as "born 1950".
QString valueOf(const people::Statement& said) {
    if (const auto* age = said.as<people::StatedAge>())
        return ContradictionPage::tr("aged %1").arg(age->years.value_or(0));
    if (!said.date()) return ContradictionPage::tr("the order");
    const auto* event = said.as<people::LifeEvent>();
    return (!event                                          ? ContradictionPage::tr("taken %1")
            : event->kind == people::LifeEvent::Kind::Birth ? ContradictionPage::tr("born %1")
                                                            : ContradictionPage::tr("died %1"))
        .arg(DateWords::stated(*said.date()));
}

QString whoSaid(const people::Statement& said) {
    return said.as<people::Order>()
               ? ContradictionPage::tr("%1 gave the order.").arg(Captions::speaker(said))
               : ContradictionPage::tr("%1 said: %2.").arg(Captions::speaker(said), valueOf(said));
}

}  // namespace

ContradictionPage::ContradictionPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      face_(new FaceIcon(context.pictures, 132)),
      problem_(makeParagraph({}, TextStyle::Heading)),
      said_(makeParagraph()),
      skip_(makeAction(this, tr("Skip"), Qt::Key_S,
                       [this] {
                           ++number_;
                           refresh();
                       })),
      life_(makeAction(this, tr("Birth and death…"), Qt::Key_B, [this] {
          if (const Person* person = overview().personOf(shown_.face))
              DateDialogs::life(this->context(), *person, this);
      })) {
    addTopRow({new LineLabel(tr("These dates cannot all be right"), TextStyle::Title), count_, nullptr});
    auto* photos = new QVBoxLayout;
    QHBoxLayout* pair = makeRow({});
    pair->setSpacing(20);
    for (const int side : {0, 1}) pair->addWidget(makeSide(side), 1);
    photos->addLayout(pair, 1);
    photos->addWidget(new PhotoTools(context, {pictures_[0], pictures_[1]}), 0, Qt::AlignHCenter);
    QHBoxLayout* row = makeRow({makeExplanation()});
    row->setSpacing(20);
    row->insertLayout(0, photos, 1);
    column()->addLayout(row, 1);
    setFocusPolicy(Qt::ClickFocus);
}

QWidget* ContradictionPage::makeExplanation() {
    auto* panel = new QWidget;
    panel->setFixedWidth(320);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    face_->setMinimumHeight(0);
    problem_->setFont(enlarged(problem_->font()));
    for (QWidget* part : std::initializer_list<QWidget*>{face_, problem_, said_}) layout->addWidget(part);
    for (int i = 0; i < std::ssize(withdrawals_); ++i) {
        withdrawals_[i] = makeAction(this, {}, Qt::Key(Qt::Key_1 + i),
                                     [this, i] { document().withdraw(shown_.said.at(i)); });
        withdrawals_[i]->setAutoRepeat(false);
        layout->addWidget(whileVisible(plainButton(withdrawals_[i])));
    }
    layout->addWidget(whileVisible(plainButton(life_)));
    layout->addStretch();
    layout->addWidget(whileVisible(quietButton(skip_)));
    return panel;
}

QWidget* ContradictionPage::makeSide(int side) {
    pictures_[side] = new PhotoView(context());
    auto* pane = new PhotoPane(context(), pictures_[side]);
    dates_[side] = makeParagraph();
    dates_[side]->setAlignment(Qt::AlignCenter);
    pane->layout()->addWidget(dates_[side]);
    const Qt::KeyboardModifiers shift = side == 0 ? Qt::NoModifier : Qt::ShiftModifier;
    QAction* date = makeAction(pane, tr("Date or age…"), QKeyCombination(shift, Qt::Key_T), [this, side] {
        DateDialogs::date(context(), {overview().photoOf(faceOn(side))->id}, this, faceOn(side));
    });
    QAction* name = makeAction(pane, tr("It is somebody else…"), QKeyCombination(shift, Qt::Key_F2),
                               [this, side] { NameDialog::forFace(context(), faceOn(side), this); });
    pane->addButtons({plainButton(date), plainButton(name)});
    return sides_[side] = pane;
}

void ContradictionPage::refresh() {
    const auto& all = overview().result().contradictions;
    number_ %= all.size();
    shown_ = all[number_];
    count_->setText(all.size() > 1 ? tr("%L1 of %L2").arg(number_ + 1).arg(all.size()) : QString());
    skip_->setVisible(all.size() > 1);
    life_->setVisible(overview().personOf(shown_.face) != nullptr);
    face_->setFace(shown_.face);
    problem_->setText(problem());
    QStringList said;
    for (const people::Statement& each : shown_.said) said << whoSaid(each);
    said_->setText(said.join(' '));
    for (std::size_t i = 0; i < withdrawals_.size(); ++i) {
        // An edit may have dated many photos at once, so it is changed and not withdrawn.
        const people::Statement* each = i < shown_.said.size() ? &shown_.said[i] : nullptr;
        withdrawals_[i]->setVisible(each && (each->isAnswer() || !each->as<people::Dating>()));
        if (!each) continue;
        withdrawals_[i]->setText(each->as<people::Order>() ? tr("That order was a slip")
                                                           : tr("“%1” is wrong").arg(valueOf(*each)));
        withdrawals_[i]->setShortcuts(each->as<people::Order>()
                                          ? QList<QKeySequence>{Qt::Key_Delete}
                                          : QList<QKeySequence>{Qt::Key(Qt::Key_1 + i)});
    }
    for (const int side : {0, 1}) {
        const library::Photo* photo = overview().photoOf(faceOn(side));
        sides_[side]->setVisible(photo != nullptr);
        pictures_[side]->setFace(faceOn(side));
        if (!photo) continue;
        dates_[side]->setText(DateWords::when(overview().dateOf(*photo)) + ". " +
                              DateWords::why(overview(), *photo));
    }
}

QString ContradictionPage::problem() const {
    using enum people::Conflict::Kind;
    // The face may be ignored, since dates and order are of the photo.
    const Person* person = overview().personOf(shown_.face);
    const QString who =
        !person ? QString()
                : (person->name.empty() ? tr("this person") : Captions::nameOf(overview(), shown_.face)) +
                      " (" + DateWords::life(*person) + ')';
    switch (shown_.kind) {
        case BeforeBirth:
            return tr("This photo is dated before the birth of %1.").arg(who);
        case AfterDeath:
            return tr("This photo is dated after the death of %1.").arg(who);
        case UnlikelyBirth:
            return tr("The other dates and the faces' ages do not fit the birth of %1.").arg(who);
        case UnlikelyDate:
            return tr("The other dates and the faces' ages do not fit this photo's date.");
        case WrongAge:
            return tr("The age of %1, given for %2, does not fit this photo's date.")
                .arg(overview().momentOf(shown_.face)->statedAge.value_or(0))
                .arg(who);
        case WrongOrder:
            return tr("The left photo was said to be the more recent, but it is dated earlier.");
        case TwoBirths:
            return tr("This person was given two different births.");
        case TwoDates:
            return tr("This photo was given two different dates.");
        case Circle:
            break;
    }
    return {};
}

}  // namespace likeness::ui::people_workspace
