#pragma once

#include <QDialog>

#include <functional>

#include "core/guests/server/networks.h"

class QLabel;
class QListWidget;

namespace likeness::ui {

/// The QR code and the address, who has joined, and what an invitation exposes. Closing it stops nothing.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    InviteDialog(QWidget* parent, const QList<guests::Network>& networks, const guests::Network& current);

    void showUrl(const QString& url, guests::Network::Reach reach);
    /// `wanted` is 0 where any would do.
    void showPort(quint16 port, quint16 wanted);
    void showGuests(const QStringList& names, const std::function<QString(const QString&)>& standingOf);

Q_SIGNALS:
    void networkChosen(const guests::Network& network);
    void sendAwayRequested(const QString& guest);
    void stopRequested();

private:
    QAction* makeSendAwayAction();

    QLabel* code_;
    QLabel* advice_;
    QLabel* url_;
    QLabel* port_;
    QLabel* exposure_;
    QLabel* count_;
    QListWidget* guests_;
};

}  // namespace likeness::ui
