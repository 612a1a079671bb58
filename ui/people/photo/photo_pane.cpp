#include "ui/people/photo/photo_pane.h"

#include "ui/people/photo/photo_view.h"
#include "ui/people/photo/word_dialogs.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

PhotoPane::PhotoPane(const Context& context, PhotoView* view)
    : context_(context), view_(view), caption_(new LineLabel({}, TextStyle::Heading)), file_(new LineLabel) {
    file_->setElideMode(Qt::ElideLeft);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(view, 1);
    column->addLayout(makeRow({nullptr, caption_, file_, nullptr}));
    connect(view, &PhotoView::changed, this, &PhotoPane::showWords);
    connect(&context.document, &Document::changed, this, &PhotoPane::showWords);
    showWords();
}

void PhotoPane::addButtons(std::initializer_list<QWidget*> buttons) {
    QHBoxLayout* row = makeRow(buttons);
    row->setSpacing(2);
    row->insertStretch(0);
    row->addStretch();
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

QAction* PhotoPane::makeCaptionAction(const QList<QKeySequence>& keys) {
    QAction* action = makeAction(this, tr("Caption…"), {}, [this] {
        if (const library::Photo* photo = view_->photo())
            WordDialogs::caption(context_, {{photo->id}, view_->face(), view_->isTurned()}, this);
    });
    action->setShortcuts(keys);
    return action;
}

void PhotoPane::showWords() {
    const library::Photo* photo = view_->photo();
    caption_->setText(photo ? context_.overview().captionOf(*photo).simplified() : QString());
    caption_->setHidden(caption_->text().isEmpty());
    file_->setText(photo ? photo->paths.first() : QString());
}

}  // namespace likeness::ui::people_workspace
