#pragma once

#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Sum or max, and φ.
class QuestionPanel : public QWidget {
    Q_OBJECT

public:
    QuestionPanel(Document& document, QWidget* canvas);

    /// Sets φ to the nearest of its steps.
    void snapPhi(double phi);

private:
    void followDocument();
    void setAggregate(search::Aggregate aggregate);
    void setPhi(double phi);
    void stepPhi(int by);

    Document& document_;
    int phiGesture_;
    QAction* sum_ = nullptr;
    QAction* max_ = nullptr;
    QDoubleSpinBox* phi_;
    QSlider* slider_;
    QLabel* question_;
};

}  // namespace likeness::ui::explore
