#include "ui/people/questions/photo_card.h"

#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/photo_view.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kSideColumnWidth = 380;
constexpr int kCloseUpSide = 132;

}  // namespace

PhotoCard::PhotoCard(const Context& context)
    : Card(context),
      photo_(new PhotoView(context)),
      face_(new FaceIcon(context.pictures, kCloseUpSide)),
      side_(new QVBoxLayout) {
    auto* pane = new PhotoPane(context, photo_);
    pane->addButtons({new PhotoTools(context, {photo_}), quietButton(pane->makeCaptionAction())});
    auto* panel = new QWidget;
    panel->setFixedWidth(kSideColumnWidth);
    panel->setLayout(side_);
    side_->setContentsMargins({});
    side_->setSpacing(8);
    QHBoxLayout* top = makeRow({face_, heading()});
    top->setSpacing(14);
    side_->addLayout(top);
    QHBoxLayout* row = makeRow({pane, panel});
    row->setSpacing(20);
    column()->addLayout(row, 1);
}

void PhotoCard::showFace(FaceId face) {
    photo_->setFace(face);
    face_->setFace(face);
}

FaceId PhotoCard::face() const {
    return photo_->face();
}

QAction* PhotoCard::makeIgnoreAnswer() {
    return makeAnswer(tr("Not a face, or nobody of interest"), {Qt::Key_Delete}, people::Choice::Ignore);
}

void PhotoCard::addAnswers(QAction* aside, QAction* unsure, QAction* accept) {
    QHBoxLayout* row = makeRow({plainButton(unsure)});
    row->addWidget(primaryButton(accept), 1);
    side_->addLayout(row);
    side_->addLayout(makeRow({quietButton(aside), nullptr}));
}

void PhotoCard::preload(const Faces& upcoming) {
    constexpr std::size_t kMostPhotos = 3;  // a runner-up may be a sheet of many faces
    for (std::size_t i = 0; i < upcoming.size(); ++i) {
        context().pictures.preloadFace(upcoming[i], kCloseUpSide * devicePixelRatio());
        if (i < kMostPhotos)
            context().pictures.preloadPhoto(context().overview().photoOf(upcoming[i]), photo_->rect(),
                                            devicePixelRatio());
    }
}

}  // namespace likeness::ui::people_workspace
