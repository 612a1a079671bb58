#pragma once

#include <QComboBox>
#include <QDialog>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Shows which place each name became, and asks about the rest. For those nothing is chosen beforehand.
class NamesakesDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int kMostQuestions = 200;

    NamesakesDialog(std::vector<NamedPlace> places, QWidget* parent);

    /// One for each name, or none where it is left out.
    std::vector<std::optional<Place>> chosen() const;

private:
    std::vector<NamedPlace> places_;
    /// For each name that is not settled. One that is repeated is asked about once.
    QHash<QString, QComboBox*> boxes_;
};

}  // namespace likeness::ui::explore
