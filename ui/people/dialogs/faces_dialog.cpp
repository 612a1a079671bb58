#include "ui/people/dialogs/faces_dialog.h"

#include "ui/common/labels.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

void FacesDialog::merge(const Context& context, const Faces& people, FaceId into, QWidget* parent,
                        const Document::Then& merged) {
    const Person* target = context.overview().personOf(into);
    Faces anchors{target->anchor};
    for (const FaceId face : people)
        if (const Person* person = context.overview().personOf(face); person && person != target)
            anchors.push_back(person->anchor);
    const Words words{
        tr("Merge"), tr("Are these one person?"),
        tr("You confirm only these faces. Those that are grouped with them by resemblance stay guesses.")};
    const Caption caption = [](const Overview& overview, FaceId face) {
        return Captions::nameAndSize(*overview.personOf(face));
    };
    new FacesDialog(context, words, anchors, caption, parent,
                    [=] { PersonEdits::merge(context.document, anchors, anchors.front(), merged); });
}

void FacesDialog::confirmNames(const Context& context, const Faces& people, QWidget* parent) {
    Faces anchors;
    for (const FaceId face : people)
        if (const Person* person = context.overview().personOf(face); person && person->isNameGuessed)
            anchors.push_back(person->anchor);
    if (anchors.empty()) return;
    const QString first = QString::fromStdString(context.overview().personOf(anchors.front())->name);
    const Words words{tr("Yes"),
                      anchors.size() == 1 ? tr("Is this %1?").arg(first) : tr("Are these names right?"),
                      tr("You confirm only what you see here. The other faces stay guesses.")};
    new FacesDialog(context, words, anchors, Captions::nameOf, parent,
                    [=] { PersonEdits::confirmNames(context.document, anchors); });
}

void FacesDialog::ignore(const Context& context, const Faces& people, QWidget* parent) {
    Faces faces;
    for (const FaceId face : people)
        std::ranges::copy(facesOf(*context.overview().personOf(face)), std::back_inserter(faces));
    const auto confirmed = [=] { PersonEdits::ignore(context.document, faces); };
    if (faces.size() == people.size()) return confirmed();
    const Words words{tr("Ignore"), tr("Ignore these %1?").arg(Captions::faces(std::ssize(faces))),
                      tr("If somebody of interest is among them, cancel and move that face first.")};
    new FacesDialog(context, words, faces, Captions::fileName, parent, confirmed);
}

FacesDialog::FacesDialog(const Context& context, const Words& words, const Faces& faces, Caption caption,
                         QWidget* parent, const Document::Then& confirmed)
    : QDialog(parent) {
    setWindowTitle(words.action);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new TileView(context.pictures, {.side = 220, .fitsAll = true}, tr("Faces concerned"));
    view->setSelectionMode(QAbstractItemView::NoSelection);
    showFaces(*view, context, faces, caption);
    QAction* cancel = makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); });
    QAction* confirm = withEnterKeys(makeAction(this, words.action, {}, [this, confirmed] {
        accept();
        confirmed();
    }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(words.question, TextStyle::Title));
    layout->addWidget(makeLabel(words.hint, TextStyle::Quiet));
    layout->addWidget(view, 1);
    layout->addLayout(makeRow({nullptr, plainButton(cancel), primaryButton(confirm)}));
    resize(faces.size() > 3 ? QSize(820, 570) : QSize(600, 390));
    open();
}

}  // namespace likeness::ui::people_workspace
