#pragma once

#include "ui/people/questions/card.h"

namespace likeness::ui::people_workspace {

class FaceIcon;
class PhotoView;

/// A question about one face. Its photo fills the window, since the company and the place help to tell who
/// it is and when. The question and its answers stand in a column beside it.
class PhotoCard : public Card {
    Q_OBJECT

public:
    void preload(const Faces& upcoming) override;

protected:
    explicit PhotoCard(const Context& context);

    void showFace(FaceId face);
    FaceId face() const;
    /// Holds the face and the heading so far.
    QVBoxLayout* side() const { return side_; }
    /// Ends the column. `aside` is a rare answer.
    void addAnswers(QAction* aside, QAction* unsure, QAction* accept);
    QAction* makeIgnoreAnswer();

private:
    PhotoView* photo_;
    FaceIcon* face_;
    QVBoxLayout* side_;
};

}  // namespace likeness::ui::people_workspace
