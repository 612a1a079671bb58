#pragma once

#include "ui/people/questions/photo_card.h"

namespace likeness::ui::people_workspace {

class NameChooser;

/// "Who is this?", or "Margaret? The file name says so". Letters type a name here, so none of them is a
/// shortcut.
class WhoCard : public PhotoCard {
    Q_OBJECT

public:
    explicit WhoCard(const Context& context);

    void present(const people::Question& question) override;

private:
    static QString whatSaysSo(people::WrittenIn where);

    NameChooser* chooser_;
    QAction* yes_;
    people::NamedPerson written_;
};

}  // namespace likeness::ui::people_workspace
