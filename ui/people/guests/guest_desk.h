#pragma once

#include <QDeadlineTimer>

#include "ui/guests/inviter.h"
#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Invites guests to an open library, and withdraws a guest's answers. Delete it before the document.
class GuestDesk : public QObject {
    Q_OBJECT

public:
    GuestDesk(const Context& context, QWidget* screen);

    void invite() { inviter_.invite(); }
    /// Asks whose answers to withdraw.
    void chooseWithdrawal();

private:
    void showNews();
    std::unique_ptr<guests::Service> makeParty();
    QString standingOf(const QString& guest) const;

    Context context_;
    QWidget* screen_;
    QString lastFailure_;
    QDeadlineTimer restUntil_;
    Inviter inviter_;
};

}  // namespace likeness::ui::people_workspace
