#include "ui/people/pages/conflict_page.h"

#include <QListWidget>

#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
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
      list_(new QListWidget),
      panels_{new FacePanel(context, Qt::AlignRight), new FacePanel(context, Qt::AlignLeft)},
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

    list_->setAccessibleName(tr("The answers"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setSpacing(3);
    auto* all = new QWidget;
    all->setFixedWidth(340);
    auto* allColumn = new QVBoxLayout(all);
    allColumn->setContentsMargins({});
    allColumn->addWidget(loop_, 2);
    allColumn->addWidget(list_, 1);

    statement_->setAlignment(Qt::AlignCenter);
    statement_->setFont(enlarged(statement_->font()));
    QHBoxLayout* pair = makeRow({});
    for (FacePanel* panel : panels_) pair->addWidget(new PhotoPane(context, panel), 1);
    auto* closeUp = new QVBoxLayout;
    closeUp->addWidget(statement_);
    closeUp->addLayout(pair, 1);
    closeUp->addLayout(
        makeRow({nullptr, new PhotoTools(context, {panels_[0], panels_[1]}), quietButton(whole), nullptr}));
    QHBoxLayout* middle = makeRow({all});
    middle->setSpacing(20);
    middle->addLayout(closeUp, 1);
    column()->addLayout(middle, 1);
    column()->addLayout(makeRow(
        {new LineLabel(tr("Look at each answer, and take back the one that was a slip."), TextStyle::Quiet),
         nullptr, whileVisible(quietButton(skip_)), plainButton(previous), plainButton(next),
         primaryButton(withdraw)}));
    setFocusPolicy(Qt::ClickFocus);
    for (FacePanel* panel : panels_) {
        connect(whole, &QAction::toggled, panel, &FacePanel::setWholePhoto);
        connect(panel, &FacePanel::clicked, whole, &QAction::trigger);
    }
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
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
    list_->clear();
    for (const people::Statement& said : conflict_.said)
        list_->addItem(QString("%1. %2").arg(list_->count() + 1).arg(statement(said)));
    choose(sameLoop ? link_ : 0);
}

void ConflictPage::choose(int link) {
    const int count = static_cast<int>(conflict_.said.size());
    link_ = (link + count) % count;
    const people::Statement& said = conflict_.said[link_];
    loop_->setLoop(conflict_.said, link_);
    list_->setCurrentRow(link_);
    statement_->setText(list_->item(link_)->text());
    panels_[0]->setSide(LoopView::names(said) ? Qt::AlignHCenter : Qt::AlignRight);
    panels_[0]->setFace(said.faces().front());
    panels_[1]->parentWidget()->setVisible(!LoopView::names(said));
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
