#pragma once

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

private:
    QListWidget* list_;
};

}  // namespace likeness::ui::explore
