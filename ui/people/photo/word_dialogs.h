#pragma once

#include "ui/people/dialogs/form_dialog.h"

namespace likeness::ui::people_workspace {

/// Dialogs for what is said of photos in words. Each opens at once, and makes one undo step.
class WordDialogs {
    Q_DECLARE_TR_FUNCTIONS(WordDialogs)

public:
    static void caption(const Context& context, const ShownPhotos& shown, QWidget* parent);
    static void place(const Context& context, const ShownPhotos& shown, QWidget* parent);

    /// It is kept under the name of whoever has the keyboard.
    static void addStory(const Context& context, people::PhotoId photo, QWidget* parent);
    /// It stays its teller's, and is marked as edited if that is somebody else.
    static void editStory(const Context& context, const people::Statement& told, QWidget* parent);
};

}  // namespace likeness::ui::people_workspace
