#pragma once

#include "ui/people/dialogs/form_dialog.h"

namespace likeness::ui::people_workspace {

/// Dialogs in which the user says what they know. Each opens at once, and makes one undo step. A field starts
/// only with what somebody has said before, never with an estimate.
class DateDialogs {
    Q_DECLARE_TR_FUNCTIONS(DateDialogs)

public:
    using Photos = std::vector<people::PhotoId>;

    /// For one photo it also takes "Ada is 6 here", and "aged 6" where `face` says who is meant.
    static void date(const Context& context, Photos photos, QWidget* parent, FaceId face = 0,
                     bool isTurned = false);
    /// Birth and death.
    static void life(const Context& context, const Person& person, QWidget* parent);

private:
    static std::optional<FormDialog::Reading> readAge(const Overview& overview, const Photos& photos,
                                                      FaceId face, const QString& typed);
};

}  // namespace likeness::ui::people_workspace
