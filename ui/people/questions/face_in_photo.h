#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class FacePanel;
class LineLabel;

/// A face beside its whole photo, above the file's name: the company, the place and the folder help to tell
/// who it is and when.
class FaceInPhoto : public QWidget {
public:
    explicit FaceInPhoto(const Context& context);

    void setFace(FaceId face);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();

    Context context_;
    FacePanel* photo_;
    FacePanel* face_;
    LineLabel* file_;
};

}  // namespace likeness::ui::people_workspace
