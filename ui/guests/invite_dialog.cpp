#include "ui/guests/invite_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>

#include "core/guests/server/qr_code.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui {
namespace {

/// Large enough to be scanned off a projector's screen, and still within 720 lines.
constexpr int kCodeSide = 460;

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    return label;
}

QString describe(const guests::Network& network) {
    switch (network.reach) {
        case guests::Network::Reach::Home:
            return InviteDialog::tr("On the network of %1").arg(network.address.toString());
        case guests::Network::Reach::Unknown:
            return InviteDialog::tr("On %1, which is not a home network").arg(network.address.toString());
        case guests::Network::Reach::ThisComputer:
            break;
    }
    return InviteDialog::tr("This computer only");
}

}  // namespace

InviteDialog::InviteDialog(QWidget* parent, const QList<guests::Network>& networks,
                           const guests::Network& current)
    : QDialog(parent),
      code_(new QLabel),
      advice_(wrapped(makeLabel())),
      url_(makeLabel()),
      port_(wrapped(makeLabel({}, TextStyle::Quiet))),
      exposure_(wrapped(makeLabel())),
      count_(makeLabel({}, TextStyle::Heading)),
      guests_(new QListWidget) {
    setWindowTitle(tr("Invite"));
    code_->setFixedSize(kCodeSide, kCodeSide);
    code_->setAlignment(Qt::AlignCenter);
    code_->setAccessibleName(tr("QR code of the address"));
    url_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    url_->setAlignment(Qt::AlignCenter);
    url_->setObjectName("address");
    guests_->setAccessibleName(tr("Who has joined"));
    guests_->setMinimumWidth(380);
    guests_->setWordWrap(true);
    guests_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* network = new QComboBox;
    network->setAccessibleName(tr("Network"));
    network->setToolTip(tr("Another network makes a new code, and those who have joined must scan it."));
    for (const guests::Network& each : networks) network->addItem(describe(each));
    network->setCurrentIndex(static_cast<int>(networks.indexOf(current)));
    network->setFocusPolicy(Qt::StrongFocus);
    connect(network, &QComboBox::activated, this,
            [this, networks](int index) { Q_EMIT networkChosen(networks.at(index)); });

    auto* left = new QVBoxLayout;
    left->addWidget(code_, 0, Qt::AlignCenter);
    left->addWidget(url_);
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(makeLabel(tr("Answer from your phone"), TextStyle::Title));
    right->addWidget(advice_);
    right->addWidget(network);
    right->addWidget(port_);
    auto* heading = new QHBoxLayout;
    heading->addWidget(count_, 1);
    heading->addWidget(new ActionButton(makeSendAwayAction()));
    right->addLayout(heading);
    right->addWidget(guests_, 1);
    right->addWidget(exposure_);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    body->addLayout(left);
    body->addLayout(right, 1);

    QAction* goOn = makeAction(this, tr("Go on"), {}, [this] { hide(); });
    goOn->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        new ActionButton(makeAction(this, tr("Copy the address"), Qt::CTRL | Qt::Key_L,
                                    [this] { QGuiApplication::clipboard()->setText(url_->text()); })));
    buttons->addStretch();
    buttons->addWidget(new ActionButton(makeAction(this, tr("Stop the invitation"), Qt::CTRL | Qt::Key_Period,
                                                   [this] { Q_EMIT stopRequested(); })));
    buttons->addWidget(new ActionButton(goOn, ActionButton::Look::Primary));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(14);
    column->addLayout(body, 1);
    column->addLayout(buttons);
    guests_->setFocus();
}

QAction* InviteDialog::makeSendAwayAction() {
    QAction* action = makeAction(this, tr("Send away"), Qt::Key_Delete, [this] {
        const QString guest = guests_->selectedItems().first()->data(Qt::UserRole).toString();
        confirmLoss(this, tr("Send away"), tr("Send %1 away?").arg(guest),
                    tr("Their phone is signed out, and the code changes so that they cannot join again. The "
                       "other guests go on, and all answers stay."),
                    [this, guest] { Q_EMIT sendAwayRequested(guest); });
    });
    action->setEnabled(false);
    connect(guests_, &QListWidget::itemSelectionChanged, action,
            [this, action] { action->setEnabled(!guests_->selectedItems().isEmpty()); });
    return action;
}

void InviteDialog::showUrl(const QString& url, guests::Network::Reach reach) {
    if (url == url_->text()) return;
    url_->setText(url);
    advice_->setText(
        reach == guests::Network::Reach::ThisComputer
            ? tr("No phone can open this address. Join the guests' Wi-Fi and invite again, or choose a "
                 "network below.")
            : tr("Join the same Wi-Fi as this computer, and point your camera at the code."));
    exposure_->setText(
        reach == guests::Network::Reach::Unknown
            ? tr("This address may be open to a whole campus or to the internet. Pictures and answers cross "
                 "it "
                 "unencrypted, and anybody who has this code can join until you stop.")
            : tr("Pictures and answers cross the local network unencrypted, so others on it could see them. "
                 "Anybody who has this code can join until you stop. Nothing goes to the internet."));
    const QImage code = guests::qrCode(url);
    if (code.isNull()) return code_->setText(tr("This build draws no QR code. Send the address instead."));
    const int pixelsPerModule = static_cast<int>(kCodeSide * devicePixelRatioF()) / code.width();
    QPixmap pixmap = QPixmap::fromImage(code.scaled(code.size() * pixelsPerModule));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    code_->setPixmap(pixmap);
}

void InviteDialog::showPort(quint16 port, quint16 wanted) {
    port_->setText(wanted == 0 || port == wanted
                       ? tr("A firewall must let TCP port %1 in.").arg(port)
                       : tr("Port %1 is in use, so this time a firewall must let TCP port %2 in.")
                             .arg(wanted)
                             .arg(port));
}

void InviteDialog::showGuests(const QStringList& names,
                              const std::function<QString(const QString&)>& standingOf) {
    count_->setText(names.isEmpty() ? tr("Nobody has joined yet") : tr("Joined: %1").arg(names.size()));
    for (int row = 0; row < guests_->count(); ++row) {
        // The selection must not pass to another guest when the rows shift.
        if (guests_->item(row)->data(Qt::UserRole).toString() != names.value(row)) guests_->clear();
    }
    for (int row = 0; row < names.size(); ++row) {
        if (row == guests_->count()) guests_->addItem(QString());
        guests_->item(row)->setData(Qt::UserRole, names[row]);
        guests_->item(row)->setText(names[row] + ": " + standingOf(names[row]));
    }
}

}  // namespace likeness::ui
