#pragma once

#include <QActionGroup>
#include <QWidget>

#include "core/learn/scene_document.h"

namespace likeness::ui::learn {

/// Chooses a lesson or an example. Its keys belong to `workspace`, so they also work while it is hidden.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    /// `views` get a button each.
    LessonBar(QWidget* workspace, lessons::SceneDocument& document, const QList<QAction*>& views);

    void showLesson(lessons::Lesson lesson) {
        lessons_.actions().at(static_cast<int>(lesson))->setChecked(true);
    }
    QList<QAction*> menu() const { return lessons_.actions() << nullptr << examples_; }

private:
    QActionGroup lessons_{this};
    QAction* examples_;
};

}  // namespace likeness::ui::learn
