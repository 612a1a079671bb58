#include "ui/common/system_appearance.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QGuiApplication>
#include <QPalette>

#include "ui/common/theme.h"

namespace likeness::ui {
namespace {

constexpr auto kPortal = "org.freedesktop.portal.Desktop";
constexpr auto kPortalPath = "/org/freedesktop/portal/desktop";
constexpr auto kPortalSettings = "org.freedesktop.portal.Settings";
constexpr auto kAppearanceGroup = "org.freedesktop.appearance";
constexpr auto kSchemeKey = "color-scheme";

}  // namespace

SystemAppearance::SystemAppearance(QDBusConnection bus, QObject* parent)
    : QObject(parent), startedDark_(ui::isDark(QGuiApplication::palette())), dark_(startedDark_) {
    qRegisterMetaType<QDBusVariant>();  // connect() looks the slot's types up by name
    bus.connect(kPortal, kPortalPath, kPortalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(kPortal, kPortalPath, kPortalSettings, "Read");
    read << QString(kAppearanceGroup) << QString(kSchemeKey);
    constexpr int kPatienceMs = 300;
    // Read wraps its value in a second variant.
    const QDBusReply<QVariant> reply = bus.call(read, QDBus::Block, kPatienceMs);
    if (reply.isValid()) takeSetting(kAppearanceGroup, kSchemeKey, reply.value().value<QDBusVariant>());
}

void SystemAppearance::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != kAppearanceGroup || key != kSchemeKey) return;
    enum Scheme { NoPreference, PreferDark, PreferLight };
    const int scheme = value.variant().toInt();
    dark_ = scheme == PreferDark || (scheme != PreferLight && startedDark_);
    Q_EMIT changed(dark_);
}

}  // namespace likeness::ui
