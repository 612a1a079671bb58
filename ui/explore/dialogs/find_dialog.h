#pragma once

#include <QDialog>

#include "ui/common/latest_job.h"
#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Finds a point of P by its label while the user types.
class FindDialog : public QDialog {
    Q_OBJECT

public:
    FindDialog(Scene scene, QWidget* parent);

Q_SIGNALS:
    void pinRequested(std::size_t row);
    void queryPointRequested(std::size_t row);

private:
    Scene scene_;
    LatestJob job_;
};

}  // namespace likeness::ui::explore
