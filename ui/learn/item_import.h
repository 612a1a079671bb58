#pragma once

#include <QWidget>

#include "core/learn/item_file.h"
#include "ui/common/latest_job.h"

namespace likeness::ui::learn {

/// Reads the user's own items off the GUI thread, and asks about whatever their file leaves open.
class ItemImport : public QObject {
    Q_OBJECT

public:
    explicit ItemImport(QWidget* workspace);

    /// A table, a plain list or a folder of pictures.
    void open(const QString& path);

Q_SIGNALS:
    void opened(const lessons::ItemRows& rows);

private:
    void askForHeader(const lessons::ItemFile& file);
    void askForColumns(const lessons::ItemFile& file);

    QWidget* workspace_;
    LatestJob reading_;
};

}  // namespace likeness::ui::learn
