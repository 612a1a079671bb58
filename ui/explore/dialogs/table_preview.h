#pragma once

#include <QTableWidget>

#include "core/common/tables/point_source.h"

namespace likeness::ui::explore {

/// The first rows of a point file, whose columns can be clicked.
class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    explicit TablePreview(const tables::PointSource& source);

    const QStringList& titles() const { return titles_; }
    void markChosen(const std::vector<int>& columns);

Q_SIGNALS:
    void columnClicked(int column);

private:
    QStringList titles_;
};

}  // namespace likeness::ui::explore
