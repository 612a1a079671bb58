#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QListWidget>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Asks which of an extract's own places are the candidates, if any.
class CandidatesDialog : public QDialog {
    Q_OBJECT

public:
    CandidatesDialog(const Scene& scene, const roads::Extract& extract, QWidget* parent);

    /// Empty where P stays as it is.
    QStringList kinds() const;
    /// Whether Q is to be emptied, which is offered where all of it lies off the map.
    bool startsNewGroup() const { return newGroup_ && newGroup_->isChecked(); }

private:
    QListWidget* list_;
    QCheckBox* newGroup_ = nullptr;
};

}  // namespace likeness::ui::explore
