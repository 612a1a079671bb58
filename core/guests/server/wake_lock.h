#pragma once

#include <QDBusConnection>
#include <QDBusPendingCall>

#include <vector>

namespace likeness::guests {

/// Asks the desktop portal to keep the computer awake for as long as it lives: the desktop sees no input
/// while guests answer, and GNOME suspends after 15 minutes of that. It never waits, and does nothing without
/// a portal.
class WakeLock {
public:
    WakeLock(const QDBusConnection& bus, const QString& reason);
    ~WakeLock();
    Q_DISABLE_COPY_MOVE(WakeLock)

private:
    QDBusConnection bus_;
    std::vector<QDBusPendingCall> requests_;
};

}  // namespace likeness::guests
