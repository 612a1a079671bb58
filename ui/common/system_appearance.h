#pragma once

#include <QObject>

Q_MOC_INCLUDE(<QDBusVariant>)
class QDBusConnection;
class QDBusVariant;

namespace likeness::ui {

/// Whether the desktop is dark. Qt 6.4 cannot say, so this asks the desktop portal, and otherwise goes by
/// the palette that the application started with. Make it before changing that palette.
class SystemAppearance : public QObject {
    Q_OBJECT

public:
    SystemAppearance(QDBusConnection bus, QObject* parent);

    bool isDark() const { return dark_; }

Q_SIGNALS:
    void changed(bool dark);

private Q_SLOTS:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    const bool startedDark_;
    bool dark_;
};

}  // namespace likeness::ui
