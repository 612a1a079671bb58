#pragma once

#include <QThreadPool>
#include <QWidget>

#include "ui/explore/canvas/frame.h"

namespace likeness::ui::explore {

/// Saves scenes and exports, one after another and off the GUI thread, and reports its own errors.
/// Destruction waits, so that closing the window loses no file.
class Saver : public QObject {
    Q_OBJECT

public:
    enum class Product { Scene, Picture, Report, Results, Places, Data, Query };

    explicit Saver(QWidget* window);

    void askForPath(Product product, const Frame& frame);
    void save(Product product, const Frame& frame, const QString& path);

Q_SIGNALS:
    void started(const QString& path);
    void sceneSaved(const likeness::explore::Scene& scene);
    void finished(const QString& path, bool saved);

private:
    QWidget* window_;
    QThreadPool thread_;
};

}  // namespace likeness::ui::explore
