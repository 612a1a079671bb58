#pragma once

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class FaceInPhoto;
class NameChooser;

/// "Who is this?" Letters type a name here, so none of them is a shortcut.
class WhoCard : public Card {
    Q_OBJECT

public:
    explicit WhoCard(const Context& context);

    void present(const people::Question& question) override;

private:
    FaceInPhoto* picture_;
    NameChooser* chooser_;
};

}  // namespace likeness::ui::people_workspace
