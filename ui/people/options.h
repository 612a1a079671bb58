#pragma once

#include <QString>

#include "core/people/values/question.h"

namespace likeness::ui {

struct PeopleOptions {
    /// For the first folder that is opened, instead of its library in the user's data directory.
    QString libraryFile = {};
    /// Empty for `models::defaultFolder()`.
    QString modelsFolder = {};
    /// The `likeness` executable, which a scan runs as its workers. Empty for this program.
    QString workerProgram = {};
    quint64 seed = 1;
    people::Strategy strategy = people::Strategy::Guided;
};

}  // namespace likeness::ui
