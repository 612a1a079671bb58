#pragma once

#include <QDialog>

#include "core/explore/scene/generators.h"
#include "ui/explore/model.h"

class QComboBox;
class QSpinBox;

namespace likeness::ui::explore {

class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(const Recipe& recipe, QWidget* parent);

    Recipe recipe() const;

private:
    QComboBox* dataSpread_;
    QSpinBox* dataPoints_;
    QComboBox* querySpread_;
    QSpinBox* queryPoints_;
    QSpinBox* seed_;
};

}  // namespace likeness::ui::explore
