#pragma once

#include <QDialog>

#include "core/guests/letter/reading/meaning.h"
#include "ui/people/context.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QScrollArea;

namespace likeness::ui::people_workspace {

class ReplyRow;

/// Shows what was understood of a reply, number by number, to be corrected before it is stored. Answers that
/// came on paper are typed into the same rows. It deletes itself.
class ReplyDialog : public QDialog {
    Q_OBJECT

public:
    /// What a reply is read against.
    struct Background {
        std::vector<letter::Letter> letters;
        letter::Known known;
        std::map<QString, std::map<int, QString>> answered;  ///< by a letter's code, then by number

        static Background of(album::Album& album);
    };

    ReplyDialog(const Context& context, Background background, QWidget* parent);

    /// Asks first, where something was typed in.
    void reject() override;

Q_SIGNALS:
    void filed(const QString& summary);

private:
    using Entries = std::map<int, letter::Entry>;

    QLayout* makeMessageSide();
    QLayout* makeAnswerSide();
    void openFile(const QString& file);
    void chooseLetter(int index);
    void readMessage();
    void showReply(const letter::Reply& reply, const QString& trouble);
    void showLetter(const letter::Letter& letter);
    void showChosenRows();
    void focusRowAfter(int number);
    void updateKeepButton();
    Entries entries() const;
    void keep();

    Context context_;
    Background background_;
    letter::Letter shown_;
    QString chosenCode_;  ///< empty until the owner picks a letter
    int latestReading_ = 0;
    QComboBox* letterBox_;
    QPlainTextEdit* message_;
    QLabel* status_;
    QLabel* toCheck_;
    QPlainTextEdit* passedOver_;
    QCheckBox* showsAll_;
    QScrollArea* list_;
    std::map<int, ReplyRow*> rows_;  ///< by number
    QPushButton* keep_;
};

}  // namespace likeness::ui::people_workspace
