#pragma once

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class AnswerField;
class FaceInPhoto;
class TileView;

/// Pictures beside a field for a date. It never offers the estimate, which Enter would turn into a statement.
class DateCard : public Card {
    Q_OBJECT

protected:
    DateCard(const Context& context, const QString& examples);
    /// `aside` is a rare answer, or null.
    void addPictures(QWidget* pictures, QAction* aside = nullptr);
    void clearDate();

private:
    void showReading();
    void submit();

    AnswerField* field_;
    QLabel* reading_;
    QLabel* examples_;
    QAction* accept_;
};

/// "About when was this taken?"
class WhenCard : public DateCard {
    Q_OBJECT

public:
    explicit WhenCard(const Context& context);

    void present(const people::Question& question) override;

private:
    FaceInPhoto* picture_;
};

/// "When was this person born?"
class BornCard : public DateCard {
    Q_OBJECT

public:
    explicit BornCard(const Context& context);

    void present(const people::Question& question) override;

private:
    TileView* person_;
};

}  // namespace likeness::ui::people_workspace
