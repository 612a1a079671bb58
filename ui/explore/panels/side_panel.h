#pragma once

#include "ui/common/plot_widget.h"
#include "ui/explore/panels/answers_panel.h"
#include "ui/explore/panels/methods_panel.h"
#include "ui/explore/panels/question_panel.h"
#include "ui/explore/panels/travel_panel.h"

namespace likeness::ui::explore {

/// The question, its answers, the methods and the plot over φ. An example is about the methods; with the
/// user's own data they fold away and the answers come first.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Document& document, Canvas& canvas, const PlaceActions& actions, RoadActions& roads);

    void showFindings(const Findings& findings, Method chosen);
    MethodsPanel& methods() { return *methods_; }

private:
    QuestionPanel* question_;
    TravelPanel* travel_;
    AnswersPanel* answers_;
    MethodsPanel* methods_;
    PlotWidget* plot_;
    bool showsExample_ = true;
    /// What the plot shows, which is redrawn only when that changes.
    std::tuple<std::shared_ptr<const Curve>, double, bool, bool> plotted_{nullptr, 0, false, false};
};

}  // namespace likeness::ui::explore
