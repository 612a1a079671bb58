#pragma once

#include <QDialog>

#include "ui/slides/show.h"

class QCheckBox;

namespace likeness::ui::slides {

/// Asks which steps of a run go into a PDF.
class StepsDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int kMostSteps = 600;

    StepsDialog(const Show& run, int currentStep, QWidget* parent);

    const std::vector<int>& steps() const { return steps_; }
    bool wantsExplanation() const;

private:
    std::vector<int> steps_;
    QCheckBox* explanation_;
};

}  // namespace likeness::ui::slides
