#pragma once

#include <array>

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class FacePanel;
class PhotoPane;

/// Two faces, each of which can be named or ignored, above three answers.
class PairCard : public Card {
    Q_OBJECT

public:
    void refresh() override;
    void preload(const Faces& upcoming) override;

protected:
    /// What the two sides are compared for. A time is told by the whole photo, and may be known outright.
    enum class About { Identity, Time };

    PairCard(const Context& context, About about);

    /// `aside` is a rare answer, or null.
    void addAnswers(QAction* first, QAction* unsure, QAction* second, QAction* aside = nullptr);
    void showPair(const people::Pair& pair, const Faces& leftGlimpse = {}, const Faces& rightGlimpse = {});
    const people::Pair& pair() const { return pair_; }
    bool showsWholePhotos() const;
    virtual QString hint() const = 0;

private:
    PhotoPane* makeSide(int side, About about);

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
