#pragma once

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// The questions for whoever has the keyboard, as the preferences want them.
inline people::Aim aimFor(const Context& context, people::Goal goal, std::optional<FaceId> focus = {}) {
    const WorkspaceContext& workspace = context.workspace;
    // A person's page shows several recent photos, and the grid one.
    people::Aim aim{goal, focus ? workspace.preferences.recentCount : 1, workspace.options.strategy, focus};
    aim.answerer = context.document.answerer();
    if (!workspace.preferences.pairsOnly || goal == people::Goal::Years)  // no pair gives a year
        aim.kinds = people::allKinds();
    return aim;
}

}  // namespace likeness::ui::people_workspace
