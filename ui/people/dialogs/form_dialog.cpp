#include "ui/people/dialogs/form_dialog.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/photo_view.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

FormDialog::FormDialog(const Context& context, const QString& action, const QString& title,
                       const QString& hint, FaceId face, QWidget* parent)
    : QDialog(parent),
      context_(context),
      middle_(new QHBoxLayout),
      column_(new QVBoxLayout),
      form_(new QFormLayout),
      reading_(makeParagraph()),
      buttons_(makeRow({})) {
    setWindowTitle(action);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    reading_->setMinimumHeight(2 * fontMetrics().height());
    column_->setSpacing(10);
    column_->addWidget(makeParagraph(title, TextStyle::Title));
    column_->addWidget(makeParagraph(hint, TextStyle::Quiet));
    column_->addLayout(form_);
    column_->addWidget(reading_);
    column_->addStretch();
    middle_->setSpacing(16);
    if (face != 0) {
        auto* icon = new FaceIcon(context.pictures, 168);
        icon->setFace(face);
        middle_->addWidget(icon, 0, Qt::AlignTop);
    }
    middle_->addLayout(column_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addLayout(middle_, 1);
    layout->addLayout(buttons_);
}

void FormDialog::showPhotos(const ShownPhotos& shown) {
    constexpr int kPhotosToFields = 2;
    constexpr double kShareOfWindow = 0.94;
    resize(parentWidget()->window()->size() * kShareOfWindow);
    if (shown.photos.size() != 1) {
        auto* grid = new TileView(context_.pictures, {.side = 140, .captionLines = 0, .wholePhoto = true},
                                  tr("Photos concerned"));
        grid->setSelectionMode(QAbstractItemView::NoSelection);
        grid->setTiles(shown.photos, [photos = shown.photos](int row) { return Tile{.photo = photos[row]}; });
        return middle_->insertWidget(0, grid, kPhotosToFields);
    }
    auto* view = new PhotoView(context_);
    auto* pane = new PhotoPane(context_, view);
    pane->addButtons({new PhotoTools(context_, {view})});
    view->setPhoto(shown.photos.front(), shown.face);
    view->setTurned(shown.isTurned);
    middle_->insertWidget(0, pane, kPhotosToFields);
}

QPlainTextEdit* FormDialog::addText(const QString& label, const QString& text) {
    auto* field = new QPlainTextEdit(text);
    field->setAccessibleName(label);
    field->setTabChangesFocus(true);
    field->moveCursor(QTextCursor::End);
    form_->addRow(field);
    return field;
}

void FormDialog::addHelper(QWidget* helper) {
    column_->insertWidget(column_->indexOf(reading_) + 1, helper);
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(label);
    field->setTextMargins(4, 4, 4, 4);
    form_->addRow(label, field);
    return field;
}

void FormDialog::addAlternative(const QString& text, const QKeySequence& key, const people::Step& step) {
    buttons_->addWidget(quietButton(makeAction(this, text, key, [this, step] { save({step}); })));
}

void FormDialog::start(const Read& read) {
    buttons_->addStretch();
    buttons_->addWidget(plainButton(makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); })));
    QAction* saving = withEnterKeys(makeAction(this, tr("Save"), {}, [this, read] {
        try {
            save(read());
        } catch (const std::invalid_argument& unfit) {
            reading_->setText(QString::fromUtf8(unfit.what()));
        }
    }));
    buttons_->addWidget(primaryButton(saving));
    const QList<QLineEdit*> fields = findChildren<QLineEdit*>();
    for (const QLineEdit* field : fields)
        connect(field, &QLineEdit::textChanged, this, [this, read] {
            try {
                reading_->setText(read().words);
            } catch (const std::invalid_argument&) {
                reading_->clear();  // half a date is no mistake yet
            }
        });
    open();
    if (auto* text = findChild<QPlainTextEdit*>()) {
        saving->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
        return text->setFocus();
    }
    fields.first()->setFocus();
    fields.first()->selectAll();
}

void FormDialog::save(const Reading& reading) {
    if (reading.replaced != 0)
        context_.document.replace(reading.replaced, reading.step, windowTitle());
    else
        context_.document.apply(reading.step, windowTitle(), {});
    accept();
}

}  // namespace likeness::ui::people_workspace
