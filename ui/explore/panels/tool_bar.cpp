#include "ui/explore/panels/tool_bar.h"

#include <QActionGroup>
#include <QBoxLayout>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/canvas/canvas.h"

namespace likeness::ui::explore {

ToolBar::ToolBar(Canvas& canvas, QWidget* parent)
    : QWidget(parent), tools_(new QActionGroup(this)), roles_(new QActionGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](QActionGroup* group, const QString& name, Qt::Key key, const QString& help,
                         const std::function<void()>& run) {
        QAction* action = group->addAction(makeAction(this, name, key, run));
        action->setCheckable(true);
        action->setToolTip(help);
        row->addWidget(new ActionButton(action, ActionButton::Look::Quiet));
    };
    const auto addTool = [&](Tool tool, const QString& name, Qt::Key key, const QString& help) {
        add(tools_, name, key, help, [&canvas, tool] { canvas.edit().tool = tool; });
    };
    addTool(Tool::Move, tr("Move"), Qt::Key_V,
            tr("Drag a point, or the background to pan. A double click adds a point."));
    addTool(Tool::Lasso, tr("Lasso"), Qt::Key_L, tr("Draw around points, then drag or delete them"));
    addTool(Tool::Add, tr("Add"), Qt::Key_A, tr("Click to add a point"));
    addTool(Tool::Spray, tr("Spray"), Qt::Key_S, tr("Drag to scatter points"));
    addTool(Tool::Erase, tr("Erase"), Qt::Key_X, tr("Drag over points to delete them"));
    row->addSpacing(6);
    row->addWidget(makeLabel(tr("in"), TextStyle::Quiet));
    row->addSpacing(6);
    add(roles_, tr("Data"), Qt::Key_P, tr("The tools work on P, the points to search among"),
        [&canvas] { canvas.edit().role = PointRole::Data; });
    add(roles_, tr("Query"), Qt::Key_Q, tr("The tools work on Q, the query group"),
        [&canvas] { canvas.edit().role = PointRole::Query; });
    choose(Tool::Move, PointRole::Query);
}

void ToolBar::choose(Tool tool, PointRole role) {
    tools_->actions().at(static_cast<int>(tool))->trigger();
    roles_->actions().at(static_cast<int>(role))->trigger();
}

}  // namespace likeness::ui::explore
