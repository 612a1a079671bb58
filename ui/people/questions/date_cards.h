#pragma once

#include "ui/people/questions/photo_card.h"

namespace likeness::ui::people_workspace {

class AnswerField;
class TileView;

/// A photo beside a field for a date. It never offers the estimate, which Enter would turn into a statement.
class DateCard : public PhotoCard {
    Q_OBJECT

protected:
    DateCard(const Context& context, QString examples);
    /// Ends the column beside the photo. `aside` is a rare answer.
    void addForm(QAction* aside);
    void clearDate();

private:
    void showReading();
    void submit();

    QString examples_;
    AnswerField* field_;
    QLabel* reading_;
    QAction* accept_;
};

/// "About when was this taken?"
class WhenCard : public DateCard {
    Q_OBJECT

public:
    explicit WhenCard(const Context& context);

    void present(const people::Question& question) override;
};

/// "When was this person born?"
class BornCard : public DateCard {
    Q_OBJECT

public:
    explicit BornCard(const Context& context);

    void present(const people::Question& question) override;
    void refresh() override;

private:
    TileView* faces_;
    QAction* name_;
    people::BornQuestion question_;
};

}  // namespace likeness::ui::people_workspace
