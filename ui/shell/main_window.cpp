#include "ui/shell/main_window.h"

#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>

#include "ui/common/workspace.h"

namespace likeness::ui {

MainWindow::MainWindow() : pages_(new QTabWidget) {
    pages_->setDocumentMode(true);
    setCentralWidget(pages_);
    connect(pages_, &QTabWidget::currentChanged, this, &MainWindow::fillMenus);
    resize(1280, 720);
}

void MainWindow::addWorkspace(Workspace* workspace, const QString& name) {
    pages_->addTab(workspace, name);
    connect(workspace, &Workspace::presentingChanged, this, [this](bool presenting) {
        menuBar()->setVisible(!presenting);
        pages_->tabBar()->setVisible(!presenting);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    });
}

void MainWindow::fillMenus() {
    qDeleteAll(menuBar()->findChildren<QMenu*>());
    const Workspace::Menus menus = static_cast<Workspace*>(pages_->currentWidget())->menus();
    const auto add = [this](const QString& title, const QList<QAction*>& actions) {
        QMenu* menu = menuBar()->addMenu(title);
        for (QAction* action : actions) action ? menu->addAction(action) : void(menu->addSeparator());
    };
    add(tr("&File"), menus.file);
    add(tr("&Edit"), menus.edit);
    add(tr("&View"), menus.view);
}

}  // namespace likeness::ui
