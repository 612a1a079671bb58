#pragma once

#include <QWidget>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// The fields for ε and λ, beside the size of the sample that they lead to.
class SamplingFields : public QWidget {
    Q_OBJECT

public:
    /// `next` gets the focus when typing ends.
    SamplingFields(Document& document, QWidget* next);
};

}  // namespace likeness::ui::explore
