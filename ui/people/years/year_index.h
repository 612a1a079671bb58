#pragma once

#include <QTreeWidget>

#include "ui/people/years/photo_list.h"

namespace likeness::ui::people_workspace {

/// The decades and years of a list of photos, each with its count.
class YearIndex : public QTreeWidget {
    Q_OBJECT

public:
    YearIndex();

    void setYears(const std::vector<PhotoList::Year>& years);

Q_SIGNALS:
    /// The first row of the decade or year that the user chose.
    void rowChosen(int row);
};

}  // namespace likeness::ui::people_workspace
