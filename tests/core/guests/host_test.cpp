#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTest>

#include <mutex>

#include "core/guests/server/networks.h"
#include "core/guests/server/wake_lock.h"
#include "tests/support/suite.h"

using namespace likeness;

namespace {

/// The desktop portal's Inhibit, as its specification has it.
class InhibitPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        const std::scoped_lock lock(mutex_);
        if (call.interface() == "org.freedesktop.portal.Inhibit" && call.signature() == "sua{sv}") {
            const QString handle = "/org/freedesktop/portal/desktop/request/r" + QString::number(++requests_);
            held_[handle] = call.arguments().at(1).toInt();
            return bus.send(call.createReply(QVariant::fromValue(QDBusObjectPath(handle))));
        }
        return call.interface() == "org.freedesktop.portal.Request" && call.member() == "Close" &&
               held_.remove(call.path()) > 0 && bus.send(call.createReply());
    }

    QList<int> held() const {
        const std::scoped_lock lock(mutex_);
        return held_.values();
    }
    int requests() const {
        const std::scoped_lock lock(mutex_);
        return requests_;
    }

private:
    mutable std::mutex mutex_;
    QMap<QString, int> held_;
    int requests_ = 0;
};

}  // namespace

class HostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAHomeNetworkIsEverTheDefault() {
        using guests::Network;
        const auto at = [](const char* address) { return Network::of(QHostAddress(address)); };
        for (const char* address : {"10.1.2.3", "172.31.0.1", "192.168.1.20"})
            QCOMPARE(at(address).reach, Network::Reach::Home);
        for (const char* address : {"172.32.0.1", "100.64.0.1", "203.0.113.5"})
            QCOMPARE(at(address).reach, Network::Reach::Unknown);
        QCOMPARE(Network::of(QHostAddress("10.8.0.2"), true).reach, Network::Reach::Unknown);

        const Network campus = at("203.0.113.5");
        const Network home = at("192.168.1.20");
        const Network here = at("127.0.0.1");
        QCOMPARE(guests::defaultNetwork({campus, here}), here);
        QCOMPARE(guests::defaultNetwork({campus, home, here}, campus.address), home);
        QCOMPARE(guests::defaultNetwork({home, here}, here.address), here);
        QVERIFY(guests::networksOfThisComputer().contains(here));
    }

    void theComputerIsKeptAwakeAndThenLetGo() {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!daemon.waitForStarted()) QSKIP("This needs dbus-daemon.");
        InhibitPortal portal;
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            QDBusConnection::disconnectFromBus("host");
            daemon.terminate();
            daemon.waitForFinished();
        });
        if (!daemon.waitForReadyRead()) QSKIP("dbus-daemon cannot run here.");
        const QString address = daemon.readLine().trimmed();
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(desktop.registerVirtualObject("/org/freedesktop/portal/desktop", &portal,
                                              QDBusConnection::SubPath));
        const QDBusConnection host = QDBusConnection::connectToBus(address, "host");

        std::optional<guests::WakeLock> lock(std::in_place, host, "Guests");
        QTRY_COMPARE(portal.held(), (QList{4, 8}));
        // One that ends before the portal has replied is let go too.
        lock.emplace(host, "Guests");
        lock.reset();
        QTRY_VERIFY(portal.requests() == 4 && portal.held().isEmpty());
    }
};

LIKENESS_TEST(HostTest)
#include "host_test.moc"
