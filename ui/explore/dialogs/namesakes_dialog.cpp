#include "ui/explore/dialogs/namesakes_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

#include "ui/common/labels.h"

namespace likeness::ui::explore {
namespace {

QString questionKey(const NamedPlace& place) {
    QStringList parts{place.name};
    for (const Place& choice : place.choices) parts << choice.description;
    return parts.join(u'\n');
}

}  // namespace

NamesakesDialog::NamesakesDialog(std::vector<NamedPlace> places, QWidget* parent)
    : QDialog(parent), places_(std::move(places)) {
    setWindowTitle(tr("Which places?"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto enableOpen = [this, open = buttons->button(QDialogButtonBox::Open)] {
        open->setEnabled(
            std::ranges::none_of(boxes_, [](const QComboBox* box) { return box->currentIndex() < 0; }));
    };
    auto* questions = new QWidget;
    auto* form = new QFormLayout(questions);
    for (const NamedPlace& place : places_) {
        if (place.isSettled() || boxes_.contains(questionKey(place))) continue;
        QComboBox* box = boxes_[questionKey(place)] = new QComboBox;
        box->setAccessibleName(place.name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(place.choices.empty() ? tr("No such place was found")
                                : place.status == NamedPlace::Status::Ambiguous
                                    ? tr("Choose among %1…").arg(place.choices.size())
                                    : tr("Not found. Perhaps %1…").arg(place.choices[0].description));
        for (const Place& choice : place.choices) box->addItem(choice.description);
        box->addItem(tr("Leave it out"));
        connect(box, &QComboBox::currentIndexChanged, this, enableOpen);
        form->addRow(makeLabel(place.name.simplified().left(40)), box);
    }
    enableOpen();
    auto* scroller = new QScrollArea;
    scroller->setWidget(questions);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    if (boxes_.isEmpty()) {
        delete scroller;
    } else {
        column->addWidget(makeLabel(tr("Which places do these names mean?"), TextStyle::Heading));
        column->addWidget(scroller, 1);
        column->addWidget(
            makeLabel(tr("Next time, a country beside the name will choose for you."), TextStyle::Quiet));
    }
    if (const QStringList lines = settledLines(places_); !lines.isEmpty()) {
        auto* settled = new QListWidget;
        settled->setAccessibleName(tr("What the names mean"));
        settled->setSelectionMode(QAbstractItemView::NoSelection);
        settled->addItems(lines);
        column->addWidget(makeLabel(tr("What the names were taken for"), TextStyle::Heading));
        column->addWidget(settled, 1);
    }
    column->addWidget(buttons);
    setMinimumWidth(620);
}

std::vector<std::optional<Place>> NamesakesDialog::chosen() const {
    std::vector<std::optional<Place>> chosen;
    for (const NamedPlace& place : places_) {
        const int choice = place.isSettled() ? 0 : boxes_[questionKey(place)]->currentIndex();
        chosen.push_back(std::cmp_less(choice, place.choices.size()) ? std::optional(place.choices[choice])
                                                                     : std::nullopt);
    }
    return chosen;
}

}  // namespace likeness::ui::explore
