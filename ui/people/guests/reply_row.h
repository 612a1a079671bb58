#pragma once

#include <QWidget>

#include "core/guests/letter/reading/meaning.h"
#include "ui/people/context.h"

class QButtonGroup;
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
    ReplyRow(const Context& context, const letter::Letter& letter, int number, const letter::Known& known,
             const QString& earlier);

    letter::Entry entry() const;
    void setEntry(const letter::Entry& entry);
    bool needsCheck() const;

Q_SIGNALS:
    void edited();
    /// Enter was pressed.
    void finished();

private:
    void showMeaning();
    void showBearers();
    void noteEdit();

    QString recipient_;
    FaceId face_;
    const letter::Known& known_;
    QLineEdit* name_;
    QLineEdit* date_;
    QPlainTextEdit* story_;
    QLabel* meaning_;
    QLabel* check_;
    QCheckBox* confirmation_;
    QButtonGroup* choices_;  ///< by place in `bearers_`, and last for somebody new
    std::vector<letter::Bearer> bearers_;
    std::optional<people::Identity> bearer_;  ///< as clicked
    letter::Entry read_;                      ///< as last set
    bool isTyped_ = false;
    bool isGuessed_ = false;
};

}  // namespace likeness::ui::people_workspace
