#include "core/guests/server/wake_lock.h"

#include <QCoreApplication>
#include <QDBusObjectPath>
#include <QDBusPendingReply>

namespace likeness::guests {
namespace {

constexpr auto kPortal = "org.freedesktop.portal.Desktop";

void closeOnceGranted(const QDBusConnection& bus, const QDBusPendingCall& request) {
    auto* watcher = new QDBusPendingCallWatcher(request, QCoreApplication::instance());
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [bus, watcher] {
        if (const QDBusPendingReply<QDBusObjectPath> handle = *watcher; handle.isValid())
            bus.send(QDBusMessage::createMethodCall(kPortal, handle.value().path(),
                                                    "org.freedesktop.portal.Request", "Close"));
        watcher->deleteLater();
    });
}

}  // namespace

WakeLock::WakeLock(const QDBusConnection& bus, const QString& reason) : bus_(bus) {
    enum Inhibit : uint { Suspend = 4, Idle = 8 };
    // One at a time, since a desktop that can only keep from going idle refuses a request for both.
    for (const uint what : {Suspend, Idle}) {
        QDBusMessage inhibit = QDBusMessage::createMethodCall(kPortal, "/org/freedesktop/portal/desktop",
                                                              "org.freedesktop.portal.Inhibit", "Inhibit");
        inhibit << QString() << what << QVariantMap{{"reason", reason}};
        requests_.push_back(bus_.asyncCall(inhibit));
    }
}

WakeLock::~WakeLock() {
    for (const QDBusPendingCall& request : requests_) closeOnceGranted(bus_, request);
}

}  // namespace likeness::guests
