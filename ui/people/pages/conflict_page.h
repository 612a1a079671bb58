#pragma once

#include <array>

#include "ui/people/pages/page.h"

class QLabel;
class QListWidget;

namespace likeness::ui::people_workspace {

class FacePanel;
class LoopView;

/// Shows answers that cannot all be right, and lets the user withdraw the wrong one.
class ConflictPage : public Page {
    Q_OBJECT

public:
    explicit ConflictPage(const Context& context);

    void refresh() override;

private:
    void choose(int link);
    QString statement(const people::Statement& said) const;

    QLabel* count_;
    QLabel* statement_;
    LoopView* loop_;
    QListWidget* list_;
    std::array<FacePanel*, 2> panels_;
    QAction* skip_;
    people::Conflict conflict_;
    std::size_t number_ = 0;
    int link_ = 0;
};

}  // namespace likeness::ui::people_workspace
