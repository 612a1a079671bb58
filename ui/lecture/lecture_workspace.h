#pragma once

#include "core/teaching/lecture.h"
#include "ui/common/latest_job.h"
#include "ui/common/workspace.h"
#include "ui/slides/exporter.h"

class QListWidget;

namespace likeness::ui::lecture {

class Presenter;

/// Holds one lecture, to be arranged, presented, saved and exported.
class LectureWorkspace : public Workspace {
    Q_OBJECT

public:
    LectureWorkspace();

    Menus menus() const override { return menus_; }
    void open(const QString& path) override;
    QString unsavedWork() const override;
    /// After the slide on show. Before any lecture was opened, it begins a new one.
    void addSlide(const teaching::Slide& slide);

    const teaching::Lecture& lecture() const { return lecture_; }

Q_SIGNALS:
    /// The user wants to work with this slide's scene in its own workspace.
    void sceneWanted(const likeness::teaching::Slide& slide);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeFileActions();
    void makeEditActions();
    QWidget* makeBar();
    /// Asks first where that would lose changes.
    void replace(const std::function<teaching::Lecture()>& make);
    /// One undo step, after which slide `shown` is on show.
    void change(teaching::Lecture lecture, int shown);
    void showLecture(int slide);
    void editSlide(bool isNew);
    void moveSlide(int by);
    /// Calls `then` only once the file is written.
    void save(const std::function<void()>& then = {});
    void setPresenting(bool presenting);

    teaching::Lecture lecture_;
    /// As last opened or saved; none before the first lecture.
    std::optional<teaching::Lecture> kept_;
    std::vector<std::pair<teaching::Lecture, int>> history_;
    Menus menus_;
    /// Those that need a slide.
    QList<QAction*> slideActions_;
    QAction* choose_ = nullptr;
    QAction* words_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* openScene_ = nullptr;
    QAction* webPage_ = nullptr;
    QAction* pdf_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* present_ = nullptr;
    QAction* stopPresenting_ = nullptr;
    QWidget* bar_ = nullptr;
    QWidget* side_;
    QWidget* exitButton_ = nullptr;
    QListWidget* list_;
    Presenter* presenter_;
    slides::Exporter exporter_;
    LatestJob reading_;
};

}  // namespace likeness::ui::lecture
