#include "ui/explore/panels/side_panel.h"

#include <QBoxLayout>

#include "ui/explore/panels/report.h"

namespace likeness::ui::explore {

SidePanel::SidePanel(Document& document, Canvas& canvas, const PlaceActions& actions, RoadActions& roads)
    : question_(new QuestionPanel(document, &canvas)),
      travel_(new TravelPanel(document, roads)),
      answers_(new AnswersPanel(document, canvas, actions)),
      methods_(new MethodsPanel(document, &canvas)),
      plot_(new PlotWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(7);
    for (QWidget* part : std::initializer_list<QWidget*>{question_, answers_, travel_, methods_})
        column->addWidget(part);
    column->addWidget(plot_, 1);
    column->addStretch();
    plot_->setMaximumHeight(320);
    plot_->setAccessibleName(tr("Plot of the value over phi"));
    connect(plot_, &PlotWidget::clicked, question_, &QuestionPanel::snapPhi);
    connect(&document, &Document::changed, this, [this, column, &document] {
        const bool example = document.scene().data->example;
        if (std::exchange(showsExample_, example) == example) return;
        column->removeWidget(answers_);
        column->insertWidget(example ? 1 : 0, answers_);
        methods_->setUnfolded(example);
    });
}

void SidePanel::showFindings(const Findings& findings, Method chosen) {
    answers_->setMostVisible(methods_->isUnfolded() ? 3 : 6);
    answers_->showFindings(findings);
    travel_->showFindings(findings);
    methods_->showFindings(findings, chosen);
    const std::tuple plotted{findings.curve, findings.scene.query.phi,
                             findings.scene.isSearchable() && findings.obstacle.isEmpty(),
                             methods_->isUnfolded()};
    if (std::exchange(plotted_, plotted) != plotted)
        plot_->setPlot(plotOverPhi(findings, methods_->isUnfolded()));
}

}  // namespace likeness::ui::explore
