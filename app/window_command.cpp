#include <QApplication>

#include "app/command_line.h"
#include "app/commands.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

namespace likeness::app {

int runWindow(const QStringList& arguments) {
    CommandLine line({}, QObject::tr("Opens the window."), "likeness ~/Pictures");
    line.addOption({"theme", QObject::tr("system, light or dark."), "NAME", "system"});
    line.read(arguments, 0, 1);
    const QStringList themes{"system", "light", "dark"};
    ui::applyAppearance(static_cast<ui::Appearance>(themes.indexOf(line.choice("theme", themes))));
    ui::MainWindow window;
    window.show();
    return QApplication::exec();
}

}  // namespace likeness::app
