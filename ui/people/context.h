#pragma once

#include "ui/people/document/document.h"
#include "ui/people/options.h"
#include "ui/people/pictures/pictures.h"

class QAction;

namespace likeness::ui::people_workspace {

struct Preferences {
    int recentCount = 3;     ///< how many of a person's most recent photos their page shows
    bool soloLatest = true;  ///< the most recent photo is one of the person alone, where there is one
    bool pairsOnly = false;  ///< no names and no sheets are asked for

    FaceId latestOf(const Person& person) const { return soloLatest ? person.latestSolo : person.latest; }
    FaceId pictureOf(const Person& person) const {
        return person.cover != 0 ? person.cover : latestOf(person);
    }
};

/// What stays while libraries come and go. The actions are in the window's menus, and pages show buttons for
/// them.
struct WorkspaceContext {
    PeopleOptions options;
    Preferences preferences = {};
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* exportAlbum = nullptr;
    QAction* makeBook = nullptr;
    QAction* handOver = nullptr;
    QAction* invite = nullptr;
    QAction* writeLetter = nullptr;
    QAction* importTree = nullptr;
};

/// All that a page or dialog of an open library works with.
struct Context {
    Document& document;
    Pictures& pictures;
    const WorkspaceContext& workspace;

    const Overview& overview() const { return *document.overview(); }
};

}  // namespace likeness::ui::people_workspace
