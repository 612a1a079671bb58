#pragma once

#include <QAction>
#include <QSpinBox>

#include "ui/explore/panels/result_list.h"

namespace likeness::ui::explore {

/// The methods side by side, or folded away.
class MethodsPanel : public QWidget {
    Q_OBJECT

public:
    MethodsPanel(Document& document, QWidget* canvas);

    void showFindings(const Findings& findings, Method chosen);
    bool isUnfolded() const { return unfold_->isChecked(); }
    void setUnfolded(bool unfolded) { unfold_->setChecked(unfolded); }
    QAction* unfoldAction() const { return unfold_; }

Q_SIGNALS:
    void methodChosen(Method method);

private:
    QAction* unfold_;
    ResultList* methods_;
};

}  // namespace likeness::ui::explore
