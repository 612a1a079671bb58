#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include "tests/support/suite.h"
#include "ui/common/system_appearance.h"

namespace likeness::ui {

class AppearanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDesktopsChangeOfSchemeIsFollowed() {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!daemon.waitForStarted()) QSKIP("This needs dbus-daemon.");
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            QDBusConnection::disconnectFromBus("window");
            daemon.terminate();
            daemon.waitForFinished();
        });
        if (!daemon.waitForReadyRead()) QSKIP("dbus-daemon cannot run here.");
        const QString address = daemon.readLine().trimmed();
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));

        const SystemAppearance appearance(QDBusConnection::connectToBus(address, "window"), nullptr);
        for (const bool dark : {true, false, true}) {
            QDBusMessage change = QDBusMessage::createSignal(
                "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "SettingChanged");
            change << QString("org.freedesktop.appearance") << QString("color-scheme")
                   << QVariant::fromValue(QDBusVariant(dark ? 1U : 2U));
            QVERIFY(desktop.send(change));
            QTRY_COMPARE(appearance.isDark(), dark);
        }
    }
};
LIKENESS_TEST(AppearanceTest)

}  // namespace likeness::ui

#include "appearance_test.moc"
