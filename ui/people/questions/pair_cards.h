#pragma once

#include <array>

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class FacePanel;

/// Two faces, each of which can be named or ignored, above three answers.
class PairCard : public Card {
    Q_OBJECT

public:
    explicit PairCard(const Context& context);

    void refresh() override;
    void preload(const Faces& upcoming) override;

protected:
    /// `aside` is a rare answer, or null.
    void addAnswers(QAction* first, QAction* unsure, QAction* second, QAction* aside = nullptr);
    void showPair(const people::Pair& pair, const Faces& leftGlimpse = {}, const Faces& rightGlimpse = {});
    const people::Pair& pair() const { return pair_; }
    bool showsWholePhotos() const;
    virtual QString hint() const = 0;

private:
    people::Pair pair_;
    std::array<FacePanel*, 2> panels_;
    std::array<QLabel*, 2> captions_;
    QAction* wholePhotos_;
};

/// "Same person?"
class SameCard : public PairCard {
    Q_OBJECT

public:
    explicit SameCard(const Context& context);

    void present(const people::Question& question) override;

private:
    QString hint() const override;

    bool hasGlimpses_ = false;
    bool isOfTwoNamed_ = false;
};

/// "Which is more recent?"
class GreaterCard : public PairCard {
    Q_OBJECT

public:
    explicit GreaterCard(const Context& context);

    void present(const people::Question& question) override;

private:
    QString hint() const override;
};

}  // namespace likeness::ui::people_workspace
