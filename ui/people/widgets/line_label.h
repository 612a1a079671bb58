#pragma once

#include "ui/common/labels.h"

namespace likeness::ui::people_workspace {

/// One line of plain text that is cut short where it does not fit, so that a long name or path never widens
/// the window.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const QString& text = {}, TextStyle style = TextStyle::Body);

    void setElideMode(Qt::TextElideMode mode) { elideMode_ = mode; }

    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode elideMode_ = Qt::ElideRight;
};

/// Plain text of several lines, which takes the width that it is given.
QLabel* makeParagraph(const QString& text = {}, TextStyle style = TextStyle::Body);

}  // namespace likeness::ui::people_workspace
