#pragma once

#include <QComboBox>
#include <QDialog>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Asks which point of P each name means, where it has none or several. Nothing is chosen beforehand.
class NamesakesDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int kMostQuestions = 200;

    NamesakesDialog(const Gazetteer& gazetteer, std::vector<NamedPlace> places, QWidget* parent);

    /// A row for each place, or none where it is left out.
    std::vector<std::optional<std::size_t>> rows() const;

private:
    std::vector<NamedPlace> places_;
    /// For each place; null where it is settled.
    std::vector<QComboBox*> boxes_;
};

}  // namespace likeness::ui::explore
