#pragma once

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Opens the page that holds this photo, to split it into prints, adjust or turn them, or make it one photo.
void editPrints(const Context& context, people::PhotoId photo, QWidget* parent);

}  // namespace likeness::ui::people_workspace
