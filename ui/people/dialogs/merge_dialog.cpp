#include "ui/people/dialogs/merge_dialog.h"

#include "ui/common/labels.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

MergeDialog::MergeDialog(const Context& context, const Faces& people, FaceId into, QWidget* parent,
                         const Document::Then& merged)
    : QDialog(parent) {
    setWindowTitle(tr("Merge people"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Person* target = context.overview().personOf(into);
    Faces anchors{target->anchor};
    for (const FaceId face : people)
        if (const Person* person = context.overview().personOf(face); person && person != target)
            anchors.push_back(person->anchor);
    auto* view = new TileView(context.pictures, {.side = 220, .fitsAll = true}, tr("People to merge"));
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setFocusPolicy(Qt::NoFocus);
    showFaces(*view, context, anchors, [](const Overview& overview, FaceId face) {
        return Captions::nameAndSize(*overview.personOf(face));
    });

    QAction* merge = withEnterKeys(makeAction(this, tr("Merge"), {}, [=, this] {
        accept();
        PersonEdits::merge(context.document, anchors, anchors.front(), merged);
    }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("Are these one person?"), TextStyle::Title));
    layout->addWidget(makeLabel(
        tr("You confirm only these faces. Those that are grouped with them by resemblance stay guesses."),
        TextStyle::Quiet));
    layout->addWidget(view, 1);
    layout->addLayout(
        makeRow({nullptr, plainButton(makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); })),
                 primaryButton(merge)}));
    resize(anchors.size() > 3 ? QSize(820, 570) : QSize(600, 390));
    open();
}

}  // namespace likeness::ui::people_workspace
