#pragma once

#include <QLabel>

#include <functional>

namespace likeness::ui {

enum class TextStyle { Body, Quiet, Heading, Title };

/// A label that never reads its text as markup.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);

/// Text for a tool tip, which Qt would otherwise read as markup.
QString plainToolTip(const QString& text);

/// Shows an error without blocking the caller.
void showError(QWidget* parent, const QString& message);

/// Asks before something is lost for good, with Cancel as the default. It does not block. With `save`, it
/// also offers that, as the default.
void confirmLoss(QWidget* parent, const QString& action, const QString& question, const QString& loss,
                 const std::function<void()>& confirmed, const std::function<void()>& save = {});

/// Runs `work`, and shows the message of what it throws. Returns whether it ran to its end.
bool reportingErrors(QWidget* parent, const std::function<void()>& work);

}  // namespace likeness::ui
