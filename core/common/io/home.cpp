#include "core/common/io/home.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace likeness::io {
namespace {

constexpr auto kHomeVariable = "LIKENESS_HOME";

}  // namespace

void setUpHome() {
    QCoreApplication::setOrganizationName("likeness");
    QCoreApplication::setApplicationName("likeness");
    if (qEnvironmentVariableIsEmpty(kHomeVariable)) return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, dataFolder() + "/settings");
}

QString dataFolder() {
    if (qEnvironmentVariableIsEmpty(kHomeVariable))
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/likeness";
    return QDir(qEnvironmentVariable(kHomeVariable)).absolutePath();
}

}  // namespace likeness::io
