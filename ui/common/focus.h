#pragma once

class QWidget;

namespace likeness::ui {

/// From now on, `container` hands the focus to `child` whenever it is given it. With a focus proxy instead,
/// Tab would jump to `child` and never reach the controls before it.
void passFocusTo(QWidget* child, QWidget* container);

}  // namespace likeness::ui
