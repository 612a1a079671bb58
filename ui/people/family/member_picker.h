#pragma once

#include <QDialog>

#include "core/album/session/family_search.h"
#include "ui/people/context.h"

class QLineEdit;

namespace likeness::ui::people_workspace {

class MemberList;

/// Completes a typed name to somebody of the family. It opens at once, and deletes itself.
class MemberPicker : public QDialog {
    Q_OBJECT

public:
    struct Request {
        QString title;
        /// Whether to offer somebody. It is asked only about the best matches.
        std::function<bool(const album::Family&, album::MemberId)> fits;
        std::function<void(const people::Identity&)> chosen;
        /// The text of a second button, for a typed name, and what it does. An empty text disables it.
        std::function<QString(const QString&)> otherChoice;
        std::function<void(const QString&)> otherChosen;
        std::vector<album::Sighting> sightings = {};
        QString typed = {};
    };

    MemberPicker(const Context& context, Request request, QWidget* parent);

private:
    void fill();
    void choose();
    void chooseOther();

    Context context_;
    Request request_;
    QLineEdit* field_;
    MemberList* list_;
    QAction* choose_;
    QAction* other_;
};

}  // namespace likeness::ui::people_workspace
