#include "ui/people/pages/conflict_page.h"

#include "ui/people/document/captions.h"
#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/loop_view.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

ConflictPage::ConflictPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      statement_(new LineLabel({}, TextStyle::Heading)),
      loop_(new LoopView(context.pictures)),
      panels_{new FacePanel(context.pictures, Qt::AlignRight),
              new FacePanel(context.pictures, Qt::AlignLeft)},
      skip_(makeAction(this, tr("Skip this loop"), Qt::Key_S, [this] {
          ++number_;
          refresh();
      })) {
    addTopRow({new LineLabel(tr("These answers cannot all be right"), TextStyle::Title), count_, nullptr});
    QAction* previous = makeAction(this, tr("Previous answer"), Qt::Key_Left, [this] { choose(link_ - 1); });
    QAction* next = makeAction(this, tr("Next answer"), Qt::Key_Right, [this] { choose(link_ + 1); });
    QAction* whole = makeAction(this, tr("Whole photos"), Qt::Key_W, {});
    whole->setCheckable(true);
    QAction* withdraw = makeAction(this, tr("This one is wrong"), Qt::Key_Delete,
                                   [this] { document().withdraw(conflict_.said.at(link_)); });
    withdraw->setAutoRepeat(false);

    auto* closeUp = new QVBoxLayout;
    statement_->setAlignment(Qt::AlignCenter);
    closeUp->addStretch();
    closeUp->addWidget(statement_);
    closeUp->addLayout(makeRow({panels_[0], panels_[1]}), 4);
    closeUp->addLayout(
        makeRow({nullptr, plainButton(previous), primaryButton(withdraw), plainButton(next), nullptr}));
    closeUp->addStretch();
    for (const int end : {0, closeUp->count() - 1}) closeUp->setStretch(end, 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(loop_, 2);
    middle->addLayout(closeUp, 3);
    column()->addLayout(middle, 1);
    column()->addLayout(makeRow(
        {new LineLabel(tr("Go round the loop and withdraw the answer that was a slip."), TextStyle::Quiet),
         nullptr, quietButton(whole), whileVisible(quietButton(skip_))}));
    setFocusPolicy(Qt::ClickFocus);
    for (FacePanel* panel : panels_) {
        connect(whole, &QAction::toggled, panel, &FacePanel::setWholePhoto);
        connect(panel, &FacePanel::clicked, whole, &QAction::trigger);
    }
    connect(loop_, &LoopView::linkClicked, this, &ConflictPage::choose);
}

void ConflictPage::refresh() {
    const auto& conflicts = overview().result().conflicts;
    number_ %= conflicts.size();
    const bool sameLoop = conflicts[number_].said == conflict_.said;
    conflict_ = conflicts[number_];
    count_->setText(conflicts.size() > 1 ? tr("Loop %1 of %2").arg(number_ + 1).arg(conflicts.size())
                                         : QString());
    skip_->setVisible(conflicts.size() > 1);
    choose(sameLoop ? link_ : 0);
}

void ConflictPage::choose(int link) {
    const int count = static_cast<int>(conflict_.said.size());
    link_ = (link + count) % count;
    const people::Statement& said = conflict_.said[link_];
    loop_->setLoop(conflict_.said, link_);
    statement_->setText(QString("%1. %2").arg(link_ + 1).arg(statement(said)));
    panels_[0]->setSide(LoopView::names(said) ? Qt::AlignHCenter : Qt::AlignRight);
    panels_[0]->setFace(said.faces().front());
    panels_[1]->setVisible(!LoopView::names(said));
    panels_[1]->setFace(LoopView::names(said) ? 0 : said.faces().back());
}

QString ConflictPage::statement(const people::Statement& said) const {
    const QString who = Captions::speaker(said);
    if (const auto* naming = said.as<people::Naming>()) {
        const QString name = QString::fromStdString(naming->name);
        return said.origin == people::Origin::Tag ? tr("The photo's own tag calls this face %1").arg(name)
                                                  : tr("%1 said that this is %2").arg(who, name);
    }
    if (LoopView::orders(said)) return tr("%1 said that the left photo is more recent").arg(who);
    return LoopView::parts(said) ? tr("%1 said that these are different people").arg(who)
                                 : tr("%1 said that these are the same person").arg(who);
}

}  // namespace likeness::ui::people_workspace
