#pragma once

#include <QString>

#include <functional>

class QWidget;

/// File dialogs that do not block. `chosen` is called only if the user chooses.
namespace likeness::ui::people_workspace {

using PathChosen = std::function<void(const QString&)>;

void chooseFolder(QWidget* parent, const QString& title, const QString& start, const PathChosen& chosen);

void chooseFile(QWidget* parent, const QString& title, const QString& pattern, const PathChosen& chosen);

/// The suffix of `suggestedName` is added to a name that has none.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestedName,
                   const PathChosen& chosen);

}  // namespace likeness::ui::people_workspace
