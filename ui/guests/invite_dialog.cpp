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

}  // namespace

InviteDialog::InviteDialog(QWidget* parent, const QList<QHostAddress>& addresses, const QHostAddress& current)
    : QDialog(parent),
      code_(new QLabel),
      advice_(wrapped(makeLabel())),
      url_(makeLabel()),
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
    guests_->setSelectionMode(QAbstractItemView::NoSelection);
    guests_->setMinimumWidth(380);

    auto* network = new QComboBox;
    network->setAccessibleName(tr("Network"));
    network->setToolTip(tr("Another network makes a new code, and those who have joined must scan it."));
    for (const QHostAddress& address : addresses)
        network->addItem(address.isLoopback() ? tr("This computer only")
                                              : tr("On the network of %1").arg(address.toString()));
    network->setCurrentIndex(static_cast<int>(addresses.indexOf(current)));
    network->setFocusPolicy(Qt::StrongFocus);
    connect(network, &QComboBox::activated, this,
            [this, addresses](int index) { Q_EMIT addressChosen(addresses.at(index)); });

    auto* left = new QVBoxLayout;
    left->addWidget(code_, 0, Qt::AlignCenter);
    left->addWidget(url_);
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(makeLabel(tr("Answer from your phone"), TextStyle::Title));
    right->addWidget(advice_);
    right->addWidget(network);
    right->addWidget(count_);
    right->addWidget(guests_, 1);
    right->addWidget(wrapped(makeLabel(
        tr("Pictures and answers cross the local network unencrypted, so others on it could see them. "
           "Anybody who has this code can join until you stop. Nothing goes to the internet."))));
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

void InviteDialog::showUrl(const QString& url, bool thisComputerOnly) {
    if (url == url_->text()) return;
    url_->setText(url);
    advice_->setText(
        thisComputerOnly
            ? tr("No phone can open this address. Join the guests' Wi-Fi and invite again, or choose a "
                 "network below.")
            : tr("Join the same Wi-Fi as this computer, and point your camera at the code."));
    const QImage code = guests::qrCode(url);
    if (code.isNull()) return code_->setText(tr("This build draws no QR code. Send the address instead."));
    const int pixelsPerModule = static_cast<int>(kCodeSide * devicePixelRatioF()) / code.width();
    QPixmap pixmap = QPixmap::fromImage(code.scaled(code.size() * pixelsPerModule));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    code_->setPixmap(pixmap);
}

void InviteDialog::showGuests(const QStringList& lines) {
    count_->setText(lines.isEmpty() ? tr("Nobody has joined yet") : tr("Joined: %1").arg(lines.size()));
    if (guests_->count() > lines.size()) guests_->clear();
    for (int row = 0; row < lines.size(); ++row) {
        if (row == guests_->count()) guests_->addItem(QString());
        guests_->item(row)->setText(lines[row]);
    }
}

}  // namespace likeness::ui
