#include "ui/explore/dialogs/typing_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include "core/explore/places/typed_places.h"
#include "ui/common/labels.h"

namespace likeness::ui::explore {
namespace {

QStringList previewOf(const Scene& scene, const QString& text, const std::stop_token& stop) {
    if (text.trimmed().isEmpty()) return {};
    const auto typed = typedPlaces(text);
    QStringList lines;
    for (const NamedPlace& place : gazetteerForQuery(scene).match(*typed, 0, stop)) {
        const QString weight = typed->columnCount() > 1 ? " ×" + typed->text(lines.size(), 1) : QString();
        const QString meaning =
            place.isSettled() ? place.choices[0].description
            : place.status == NamedPlace::Status::Ambiguous
                ? TypingDialog::tr("unclear: you will be asked which")
            : place.choices.empty()
                ? TypingDialog::tr("not found")
                : TypingDialog::tr("not found; perhaps %1").arg(place.choices[0].description);
        lines << place.name + weight + " → " + meaning;
    }
    return lines;
}

}  // namespace

TypingDialog::TypingDialog(const Scene& scene, const QString& text, QWidget* parent)
    : QDialog(parent), names_(new QPlainTextEdit) {
    setWindowTitle(tr("Type the group"));
    names_->setAccessibleName(tr("Places"));
    names_->setPlaceholderText(tr("London 14, Bruges, Belgium, Rome"));
    names_->setTabChangesFocus(true);
    auto* meanings = new QListWidget;
    meanings->setAccessibleName(tr("What the names mean"));
    meanings->setFocusPolicy(Qt::NoFocus);
    meanings->setSelectionMode(QAbstractItemView::NoSelection);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* find =
        buttons->addButton(tr("&Find the best place (Ctrl+Enter)"), QDialogButtonBox::AcceptRole);
    find->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [find] { find->click(); });

    const auto show = [meanings](const QStringList& lines) {
        meanings->clear();
        meanings->addItems(lines);
    };
    connect(&job_, &LatestJob::failed, this, [show](const QString& message) { show({message}); });
    connect(names_, &QPlainTextEdit::textChanged, this, [this, scene, find, show] {
        find->setEnabled(!this->text().trimmed().isEmpty());
        job_.start([scene, typed = this->text()](
                       const std::stop_token& stop) { return previewOf(scene, typed, stop); },
                   show);
    });
    names_->setPlainText(text);
    names_->moveCursor(QTextCursor::End);

    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(tr("Where does everybody start?"), TextStyle::Heading));
    column->addWidget(
        makeLabel(tr("Put commas or line breaks between places. Add a country where it helps, and a "
                     "head count."),
                  TextStyle::Quiet));
    column->addWidget(names_, 2);
    column->addWidget(meanings, 3);
    if (gazetteerForQuery(scene).onGlobe)
        column->addWidget(makeLabel(tr("Towns: GeoNames, CC BY 4.0"), TextStyle::Quiet));
    column->addWidget(buttons);
    find->setDefault(true);
    resize(640, 440);
}

}  // namespace likeness::ui::explore
