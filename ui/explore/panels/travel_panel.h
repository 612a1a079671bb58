#pragma once

#include <QComboBox>
#include <QLabel>

#include "ui/explore/road_actions.h"

namespace likeness::ui::explore {

/// On the globe: whether trips are straight lines or follow roads, by what vehicle, and in what unit.
class TravelPanel : public QWidget {
    Q_OBJECT

public:
    TravelPanel(Document& document, RoadActions& actions);

    void showFindings(const Findings& findings);

private:
    void followDocument();

    const Document& document_;
    QWidget* straight_;
    QComboBox* vehicle_;
    QComboBox* measure_;
    QLabel* leftOut_;
};

}  // namespace likeness::ui::explore
