#pragma once

#include <QWidget>

#include "core/guests/letter/reading/reply.h"
#include "ui/people/context.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace likeness::ui::people_workspace {

/// One number of a letter: its picture, the answer to it, and what would be stored of that.
class ReplyRow : public QWidget {
    Q_OBJECT

public:
    ReplyRow(const Context& context, const letter::Letter& letter, int number);

    letter::Entry entry() const;
    void setEntry(const letter::Entry& entry);

Q_SIGNALS:
    void edited();
    /// Enter was pressed.
    void finished();

private:
    void showMeaning();
    void noteEdit();

    QString recipient_;
    QLineEdit* name_;
    QLineEdit* date_;
    QPlainTextEdit* story_;
    QLabel* meaning_;
    bool isTyped_ = false;
};

}  // namespace likeness::ui::people_workspace
