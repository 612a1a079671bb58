#pragma once

#include <QLabel>
#include <QSpinBox>

#include "ui/explore/panels/result_list.h"
#include "ui/explore/place_actions.h"

namespace likeness::ui::explore {

/// The best points, the filter, and the pinned points beside them.
class AnswersPanel : public QWidget {
    Q_OBJECT

public:
    AnswersPanel(Document& document, Canvas& canvas, const PlaceActions& actions);

    void showFindings(const Findings& findings);
    void setMostVisible(int answers) { answers_->setMostVisible(answers); }

private:
    QSpinBox* count_;
    QDoubleSpinBox* apart_;
    QWidget* apartRow_;
    ResultList* answers_;
    QLabel* filter_;
    QWidget* comparison_;
    ResultList* pinned_;
};

}  // namespace likeness::ui::explore
