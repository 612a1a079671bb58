#pragma once

#include <QWidget>

#include "ui/explore/model.h"

class QDoubleSpinBox;
class QLabel;
class QLayout;
class QSlider;
class QSpinBox;

namespace likeness::ui {
class PlotWidget;
}

namespace likeness::ui::explore {

class ResultList;

/// The question (sum or max, and φ), its answers, the methods side by side and the plot over φ.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(Document& document, QWidget* parent = nullptr);

    void showFindings(const Findings& findings, Method chosen);

Q_SIGNALS:
    void methodChosen(Method method);
    void answerChosen(std::size_t row);

private:
    QLayout* makeQuestion();
    QLayout* makeHeading(const QString& title, const QString& caption, QWidget* field);
    void followDocument();
    void setAggregate(search::Aggregate aggregate);
    void setPhi(double phi);
    /// Lets one query point more or fewer count.
    void stepPhi(int by);
    void setCounted(double count);

    Document& document_;
    int phiGesture_;
    QAction* sum_ = nullptr;
    QAction* max_ = nullptr;
    QDoubleSpinBox* phi_;
    QSlider* slider_;
    QLabel* question_;
    QSpinBox* answerCount_;
    ResultList* answers_;
    QDoubleSpinBox* beta_;
    ResultList* methods_;
    PlotWidget* plot_;
    /// What the plot shows, which is redrawn only when that changes.
    std::tuple<std::shared_ptr<const Curve>, double, bool> plotted_{nullptr, 0, false};
};

}  // namespace likeness::ui::explore
