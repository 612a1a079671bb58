#pragma once

#include <QPointer>
#include <QTimer>

#include "core/guests/server/invitation.h"
#include "core/guests/server/networks.h"

class QLabel;
class QToolBar;

namespace likeness::ui {

class InviteDialog;

/// Starts and stops a workspace's invitation. For as long as it listens, the main window shows a strip that
/// says so, whichever workspace is in front.
class Inviter : public QObject {
    Q_OBJECT

public:
    struct Occasion {
        QString name;  ///< of what the guests answer about
        std::function<std::unique_ptr<guests::Service>()> makeService;
        std::function<QString(const QString& guest)> standingOf;  ///< such as "12 answered"
        std::function<QStringList()> earlierNames = [] { return QStringList(); };
    };

    Inviter(QWidget* owner, Occasion occasion);
    ~Inviter() override;

    /// Starts to listen, unless it does already, and shows the code.
    void invite();
    void stop();
    /// Null unless it listens.
    guests::Service* service() const { return service_.get(); }

Q_SIGNALS:
    /// Comes a few times a second while it listens.
    void ticked();
    void stopped();

private:
    void listenOn(const guests::Network& network);
    void close();
    void addStrip();
    void refresh();

    QWidget* owner_;
    Occasion occasion_;
    guests::Network network_;
    quint16 wantedPort_ = 0;
    std::unique_ptr<guests::Service> service_;
    std::unique_ptr<guests::Invitation> invitation_;
    QPointer<InviteDialog> dialog_;
    QPointer<QToolBar> strip_;
    QPointer<QLabel> stripText_;
    QTimer ticker_;
};

}  // namespace likeness::ui
