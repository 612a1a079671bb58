#pragma once

#include <QWidget>

#include "core/guests/letter/reading/reply.h"
#include "ui/people/context.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace likeness::ui::people_workspace {

/// One number of a letter: its picture, the answer to it, and what would be stored of that.
class ReplyRow : public QWidget {
    Q_OBJECT

public:
    /// `known` must outlive it. `earlier` describes what was answered to this number before.
    ReplyRow(const Context& context, const letter::Letter& letter, int number,
             const guests::KnownPeople& known, const QString& earlier);

    letter::Entry entry() const;
    void setEntry(const letter::Entry& entry);
    bool needsCheck() const;

Q_SIGNALS:
    void edited();
    /// Enter was pressed.
    void finished();

private:
    void showMeaning();
    void noteEdit();

    QString recipient_;
    const guests::KnownPeople& known_;
    QLineEdit* name_;
    QLineEdit* date_;
    QPlainTextEdit* story_;
    QLabel* meaning_;
    QLabel* check_;
    QCheckBox* confirmation_;
    bool isTyped_ = false;
    bool isGuessed_ = false;
};

}  // namespace likeness::ui::people_workspace
