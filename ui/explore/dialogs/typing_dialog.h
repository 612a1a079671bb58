#pragma once

#include <QDialog>
#include <QPlainTextEdit>

#include "ui/common/latest_job.h"
#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Takes the group as typed or pasted place names, and shows what each becomes meanwhile.
class TypingDialog : public QDialog {
    Q_OBJECT

public:
    TypingDialog(const Scene& scene, const QString& text, QWidget* parent);

    QString text() const { return names_->toPlainText(); }

private:
    QPlainTextEdit* names_;
    LatestJob job_;
};

}  // namespace likeness::ui::explore
