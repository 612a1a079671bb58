#pragma once

#include "core/album/session/family_edits.h"
#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// What the user can say of somebody in the family. Each dialog opens at once, and makes one undo step. It
/// looks people up again in the end, since a scan or a guest may change the family while it is open.
class MemberDialogs {
    Q_DECLARE_TR_FUNCTIONS(MemberDialogs)

public:
    static void names(const Context& context, const album::Member& member, QWidget* parent);
    static void life(const Context& context, const album::Member& member, QWidget* parent);
    static void addRelative(const Context& context, const album::Member& member, album::Kin kin,
                            QWidget* parent);
    /// Which of the people in the photos they are.
    static void chooseFace(const Context& context, const album::Member& member, QWidget* parent);
    /// Who in the tree a person of the photos is.
    static void findInTree(const Context& context, const Person& person, QWidget* parent);
};

}  // namespace likeness::ui::people_workspace
