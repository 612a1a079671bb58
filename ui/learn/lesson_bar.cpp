#include "ui/learn/lesson_bar.h"

#include <QBoxLayout>
#include <QMenu>

#include "core/learn/lesson_text.h"
#include "core/learn/presets.h"
#include "ui/common/action_button.h"

namespace likeness::ui::learn {

LessonBar::LessonBar(QWidget* workspace, lessons::SceneDocument& document, const QList<QAction*>& views)
    : examples_(makeAction(workspace, tr("Examples"), Qt::Key_X, {})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(4);
    for (int index = 0; index < lessons::kLessonCount; ++index) {
        const auto lesson = static_cast<lessons::Lesson>(index);
        QAction* action = makeAction(workspace, lessons::textOf(lesson).name, Qt::Key_1 + index,
                                     [&document, lesson] { document.chooseLesson(lesson); });
        action->setToolTip(lessons::textOf(lesson).title);
        action->setCheckable(true);
        row->addWidget(new ActionButton(lessons_.addAction(action), ActionButton::Look::Quiet));
    }
    row->addStretch();
    auto* button = new ActionButton(examples_);
    row->addWidget(button);
    for (QAction* view : views) row->addWidget(new ActionButton(view));

    auto* menu = new QMenu(workspace);
    for (const lessons::Preset& preset : lessons::presets())
        menu->addAction(preset.name, this, [&document, preset] { document.replace(preset.scene()); });
    connect(examples_, &QAction::triggered, this, [workspace, menu, button] {
        const QPoint corner = button->isVisible() ? button->mapToGlobal(button->rect().bottomRight())
                                                  : workspace->mapToGlobal(workspace->rect().center());
        menu->popup(corner - QPoint(menu->sizeHint().width(), 0));
        menu->setActiveAction(menu->actions().first());
    });
}

}  // namespace likeness::ui::learn
