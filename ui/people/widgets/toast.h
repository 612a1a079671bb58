#pragma once

#include <QTimer>

#include "ui/people/widgets/line_label.h"

namespace likeness::ui::people_workspace {

/// Says for a few seconds what an action did, floating near the bottom of its parent.
class Toast : public LineLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void announce(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer timer_;
};

}  // namespace likeness::ui::people_workspace
