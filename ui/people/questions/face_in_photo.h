#pragma once

#include <QGridLayout>

#include "ui/people/context.h"
#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"

namespace likeness::ui::people_workspace {

/// A face beside its whole photo, above the file's name: the company, the place and the folder help to tell
/// who it is and when.
class FaceInPhoto : public QWidget {
public:
    explicit FaceInPhoto(const Context& context)
        : context_(context),
          photo_(new FacePanel(context.pictures, Qt::AlignHCenter)),
          face_(new FacePanel(context.pictures, Qt::AlignHCenter)),
          file_(new LineLabel) {
        photo_->setWholePhoto(true);
        file_->setAlignment(Qt::AlignCenter);
        file_->setElideMode(Qt::ElideLeft);
        file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(16);
        grid->addWidget(photo_, 0, 0);
        grid->addWidget(face_, 0, 1);
        grid->addWidget(file_, 1, 0, 1, 2);
        grid->setColumnStretch(0, 3);
        grid->setColumnStretch(1, 2);
    }

    void setFace(FaceId face) {
        photo_->setFace(face);
        face_->setFace(face);
        const library::Photo* photo = context_.overview().photoOf(face);
        file_->setText(photo ? photo->paths.first() : QString());
    }

private:
    Context context_;
    FacePanel* photo_;
    FacePanel* face_;
    LineLabel* file_;
};

}  // namespace likeness::ui::people_workspace
