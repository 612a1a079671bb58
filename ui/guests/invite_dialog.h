#pragma once

#include <QDialog>
#include <QHostAddress>

class QLabel;
class QListWidget;

namespace likeness::ui {

/// The QR code and the address, who has joined, and what an invitation exposes. Closing it stops nothing.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    InviteDialog(QWidget* parent, const QList<QHostAddress>& addresses, const QHostAddress& current);

    void showUrl(const QString& url, bool thisComputerOnly);
    void showGuests(const QStringList& lines);

Q_SIGNALS:
    void addressChosen(const QHostAddress& address);
    void stopRequested();

private:
    QLabel* code_;
    QLabel* advice_;
    QLabel* url_;
    QLabel* count_;
    QListWidget* guests_;
};

}  // namespace likeness::ui
