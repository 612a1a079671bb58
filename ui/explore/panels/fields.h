#pragma once

#include <QAbstractSpinBox>
#include <QBoxLayout>

namespace likeness::ui::explore {

/// A heading with a field at its right. The field takes its value when typing has ended, and keeps only the
/// keys that edit a number: Enter or any letter commits it and gives the focus to `next`, and the letter's
/// shortcut works.
QLayout* makeFieldRow(QWidget* heading, const QString& caption, QAbstractSpinBox* field, QWidget* next);

template <class Field, class Value>
void showQuietly(Field* field, Value value) {
    const QSignalBlocker quiet(field);
    if (field->value() != value) field->setValue(value);
}

}  // namespace likeness::ui::explore
