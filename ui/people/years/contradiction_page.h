#pragma once

#include <array>

#include "ui/people/pages/page.h"

class QLabel;

namespace likeness::ui::people_workspace {

class FaceIcon;
class PhotoView;

/// Shows dates that cannot all be true, and the ways to mend them.
class ContradictionPage : public Page {
    Q_OBJECT

public:
    explicit ContradictionPage(const Context& context);

    void refresh() override;

private:
    QWidget* makeSide(int side);
    QWidget* makeExplanation();
    FaceId faceOn(int side) const { return side == 0 ? shown_.face : shown_.other; }
    QString problem() const;

    QLabel* count_;
    FaceIcon* face_;
    QLabel* problem_;
    QLabel* said_;
    std::array<QWidget*, 2> sides_{};
    std::array<PhotoView*, 2> pictures_{};
    std::array<QLabel*, 2> dates_{};
    QAction* skip_;
    QAction* life_;
    std::array<QAction*, 3> withdrawals_{};  ///< of each statement
    people::Conflict shown_;
    std::size_t number_ = 0;
};

}  // namespace likeness::ui::people_workspace
