#include "ui/guests/inviter.h"

#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/guests/invite_dialog.h"

namespace likeness::ui {
namespace {

constexpr auto kAddressSetting = "guests/address";
constexpr auto kPortSetting = "guests/port";
constexpr int kTickMilliseconds = 400;

}  // namespace

Inviter::Inviter(QWidget* owner, Occasion occasion) : owner_(owner), occasion_(std::move(occasion)) {
    ticker_.setInterval(kTickMilliseconds);
    connect(&ticker_, &QTimer::timeout, this, &Inviter::refresh);
    connect(&ticker_, &QTimer::timeout, this, &Inviter::ticked);
}

Inviter::~Inviter() {
    close();
    delete dialog_;
    delete strip_;
}

void Inviter::invite() {
    const QList<guests::Network> networks = guests::networksOfThisComputer();
    if (!invitation_) {
        listenOn(
            guests::defaultNetwork(networks, QHostAddress(QSettings().value(kAddressSetting).toString())));
        if (!invitation_) return;
    }
    if (!dialog_) {
        dialog_ = new InviteDialog(owner_->window(), networks, network_);
        connect(dialog_, &InviteDialog::stopRequested, this, &Inviter::stop);
        connect(dialog_, &InviteDialog::networkChosen, this, [this](const guests::Network& network) {
            QSettings().setValue(kAddressSetting, network.address.toString());
            if (network != network_) listenOn(network);
        });
        connect(dialog_, &InviteDialog::sendAwayRequested, this, [this](const QString& guest) {
            if (!invitation_) return;
            invitation_->guestList().sendAway(guest);
            refresh();
        });
    }
    refresh();
    dialog_->show();
    dialog_->activateWindow();
}

void Inviter::listenOn(const guests::Network& network) {
    close();
    wantedPort_ = static_cast<quint16>(QSettings().value(kPortSetting, guests::kUsualPort).toUInt());
    const bool listening = reportingErrors(owner_->window(), [&] {
        service_ = occasion_.makeService();
        invitation_ = std::make_unique<guests::Invitation>(
            *service_,
            guests::Invitation::Options{network.address, {wantedPort_, 0}, occasion_.earlierNames()});
    });
    if (!listening) return stop();
    network_ = network;
    if (!strip_) addStrip();
    ticker_.start();
    refresh();
}

void Inviter::close() {
    ticker_.stop();
    invitation_.reset();
    service_.reset();
}

void Inviter::stop() {
    close();
    // The click that led here is still being handled by one of these.
    for (QWidget* widget : std::initializer_list<QWidget*>{dialog_, strip_}) {
        if (!widget) continue;
        widget->hide();
        widget->deleteLater();
    }
    dialog_.clear();
    strip_.clear();
    stripText_.clear();
    Q_EMIT stopped();
}

void Inviter::addStrip() {
    auto* window = qobject_cast<QMainWindow*>(owner_->window());
    if (!window) return;
    strip_ = new QToolBar(tr("Invitation"));
    strip_->setObjectName("invitation");
    strip_->setMovable(false);
    strip_->layout()->setSpacing(8);
    strip_->toggleViewAction()->setVisible(false);
    strip_->setContextMenuPolicy(Qt::PreventContextMenu);
    stripText_ = makeLabel();
    stripText_->setIndent(12);
    stripText_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    stripText_->setMinimumWidth(200);  // a long folder name must not push the buttons out
    strip_->addWidget(stripText_);
    const auto addButton = [this](const QString& text, void (Inviter::*run)()) {
        auto* action = new QAction(text, strip_);
        connect(action, &QAction::triggered, this, run);
        strip_->addWidget(new ActionButton(action));
    };
    addButton(tr("Show the code"), &Inviter::invite);
    addButton(tr("Stop the invitation"), &Inviter::stop);
    window->addToolBarBreak(Qt::BottomToolBarArea);
    window->addToolBar(Qt::BottomToolBarArea, strip_);
}

void Inviter::refresh() {
    invitation_->guestList().setEarlierNames(occasion_.earlierNames());
    const QStringList names = invitation_->guestList().guests();
    if (stripText_)
        stripText_->setText(
            tr("● “%1” is open to guests on %2. Joined: %3")
                .arg(occasion_.name, network_.address.toString(), QString::number(names.size())));
    if (!dialog_) return;
    dialog_->showUrl(invitation_->url(), network_.reach);
    dialog_->showPort(invitation_->port(), wantedPort_);
    dialog_->showGuests(names, occasion_.standingOf);
}

}  // namespace likeness::ui
