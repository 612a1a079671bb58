#pragma once

#include <QWidget>

#include "ui/explore/model.h"

class QLabel;

namespace likeness::ui::explore {

/// The strip below the canvas. It says what the scene is about, or steps through an approximation.
class Narration : public QWidget {
    Q_OBJECT

public:
    explicit Narration(QWidget* parent = nullptr);

    /// Stepping keeps its place when the scene changes, so the same step can be watched during a drag.
    void showFindings(const Findings& findings, Method chosen);

    bool isStepping() const { return stepping_; }
    /// A step of the findings last shown; none while their trace is missing.
    std::optional<Step> step() const;
    /// The index of that step; 0 unless stepping.
    int position() const { return step() ? position_ : 0; }
    void stop();
    /// They show with an example or an approximation, and while stepping.
    void addButtons(const QList<QAction*>& actions);
    QAction* startAction() const { return start_; }

Q_SIGNALS:
    /// Stepping has started, moved or ended.
    void changed();

private:
    void goTo(int position);
    void refresh();

    Findings findings_;
    Method method_ = Method::Single;
    std::vector<Step> steps_;
    bool stepping_ = false;
    bool approximationChosen_ = false;
    int position_ = 0;
    QLabel* heading_;
    QLabel* sentence_;
    QAction* start_;
    QAction* back_;
    QAction* next_;
    QAction* last_;
    QWidget* stepButtons_;
    QWidget* lessonButtons_;
    class Pseudocode;
    Pseudocode* code_;
};

}  // namespace likeness::ui::explore
