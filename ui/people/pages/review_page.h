#pragma once

#include <QSet>

#include "ui/people/pages/page.h"

class QLabel;

namespace likeness::ui::people_workspace {

class FaceIcon;
class TileView;

/// One person beside a sheet of faces that may be them: untick the wrong ones and confirm the rest.
/// As `Screen::Review` it holds the likely faces; as `Screen::More`, the nearest ones from outside the group.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(const Context& context);

    void refresh() override;

protected:
    void entered() override;

private:
    enum class Verdict { Yes, No, Unsure };
    struct Row {
        people::Candidate candidate;
        Verdict verdict;
    };

    void load();
    void takeCandidates(const std::vector<people::Candidate>& candidates);
    void fillSheet();
    void toggleCurrent(Verdict other);
    void toggleAll();
    void confirm();
    Faces facesWith(Verdict verdict) const;

    QLabel* title_;
    QLabel* name_;
    QLabel* instruction_;
    std::vector<FaceIcon*> reference_;
    TileView* sheet_;
    QAction* confirm_ = nullptr;
    QAction* more_ = nullptr;
    std::vector<Row> rows_;
    QSet<FaceId> passed_;  ///< the user was not sure, and should not see them again on this visit
    bool busy_ = false;
    int latestLoad_ = 0;
};

}  // namespace likeness::ui::people_workspace
