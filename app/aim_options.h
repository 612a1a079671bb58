#pragma once

#include "app/command_line.h"
#include "core/people/values/question.h"

/// --about, --top and --kinds, which `ask` and `serve` share.
namespace likeness::app {

void addAimOptions(CommandLine& line, const QString& defaultGoal, const QString& defaultKinds);
people::Aim aimOf(const CommandLine& line);

}  // namespace likeness::app
