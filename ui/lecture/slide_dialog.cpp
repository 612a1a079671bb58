#include "ui/lecture/slide_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "ui/common/labels.h"

namespace likeness::ui::lecture {

SlideDialog::SlideDialog(const QString& lectureTitle, teaching::Slide slide, QWidget* parent)
    : QDialog(parent),
      slide_(std::move(slide)),
      lectureTitle_(new QLineEdit(lectureTitle)),
      title_(new QLineEdit(slide_.title)),
      note_(new QLineEdit(slide_.note)),
      view_(new QComboBox),
      points_(new QPlainTextEdit(teaching::pointsToText(slide_.points))) {
    setWindowTitle(tr("Edit the slide"));
    const bool hasScene = slide_.source != teaching::Slide::Source::Words;
    view_->addItems({tr("The run, step by step"), tr("One picture"), tr("Why?"), tr("The experiment")});
    view_->setCurrentIndex(static_cast<int>(slide_.view));
    note_->setPlaceholderText(tr("Stands under the title"));
    points_->setTabChangesFocus(true);
    points_->setPlaceholderText(tr("A heading:: its text\n\nThe next point, after an empty line"));
    QLabel* help = makeLabel(
        tr(R"(The note and the points take formulas, such as $O(n \log \frac{1}{\delta})$.)") +
            (hasScene ? tr(" With points, the slide is one page, with the picture beside them.") : ""),
        TextStyle::Quiet);
    help->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&Note"), note_);
    form->addRow(tr("&Shows"), view_);
    form->setRowVisible(view_, hasScene);
    form->addRow(tr("&Points"), points_);
    form->addRow(QString(), help);
    form->addRow(tr("&Lecture's title"), lectureTitle_);
    form->addRow(buttons);
    resize(680, 440);
    title_->setFocus();
    title_->selectAll();
}

QString SlideDialog::lectureTitle() const {
    return lectureTitle_->text().simplified();
}

teaching::Slide SlideDialog::slide() const {
    return {title_->text().simplified(),
            note_->text().trimmed(),
            teaching::pointsFromText(points_->toPlainText()),
            slide_.source,
            static_cast<teaching::Slide::View>(view_->currentIndex()),
            slide_.scene};
}

}  // namespace likeness::ui::lecture
