#include "ui/people/questions/face_in_photo.h"

#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"

namespace likeness::ui::people_workspace {

FaceInPhoto::FaceInPhoto(const Context& context)
    : context_(context),
      photo_(new FacePanel(context.pictures, Qt::AlignHCenter)),
      face_(new FacePanel(context.pictures, Qt::AlignHCenter)),
      file_(new LineLabel({}, TextStyle::Heading)) {
    for (QWidget* part : std::initializer_list<QWidget*>{photo_, face_, file_}) part->setParent(this);
    photo_->setWholePhoto(true);
    file_->setAlignment(Qt::AlignCenter);
    file_->setElideMode(Qt::ElideLeft);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FaceInPhoto::setFace(FaceId face) {
    photo_->setFace(face);
    face_->setFace(face);
    const library::Photo* photo = context_.overview().photoOf(face);
    file_->setText(photo ? photo->paths.first() : QString());
    arrange();
}

// By hand, so that the face stays in one place and the name right below a photo of any shape.
void FaceInPhoto::arrange() {
    constexpr int kGap = 16;
    const int line = file_->sizeHint().height() + kGap / 2;
    const int side = std::max(0, std::min(height() - line, width() * 2 / 5));
    const QRect frame(0, 0, width() - side - kGap, height() - line);
    const int photoHeight = qRound(context_.pictures.photoArea(frame, face_->face()).height());
    photo_->setGeometry(0, 0, frame.width(), photoHeight);
    face_->setGeometry(width() - side, 0, side, side);
    file_->setGeometry(0, photoHeight, frame.width(), line);
}

}  // namespace likeness::ui::people_workspace
