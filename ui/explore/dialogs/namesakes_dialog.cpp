#include "ui/explore/dialogs/namesakes_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

#include "ui/common/labels.h"

namespace likeness::ui::explore {

constexpr std::size_t kMostNamesakesOffered = 200;

NamesakesDialog::NamesakesDialog(const Gazetteer& gazetteer, std::vector<NamedPlace> places, QWidget* parent)
    : QDialog(parent), places_(std::move(places)), boxes_(places_.size()) {
    setWindowTitle(tr("Which places?"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto enableOpen = [this, open = buttons->button(QDialogButtonBox::Open)] {
        open->setEnabled(std::ranges::none_of(
            boxes_, [](const QComboBox* box) { return box && box->currentIndex() < 0; }));
    };
    auto* questions = new QWidget;
    auto* form = new QFormLayout(questions);
    for (std::size_t at = 0; at < places_.size(); ++at) {
        const NamedPlace& place = places_[at];
        if (place.settled) continue;
        QComboBox* box = boxes_[at] = new QComboBox;
        box->setAccessibleName(place.name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(place.rows.empty() ? tr("P has no such place")
                                                   : tr("Choose among %1…").arg(place.rows.size()));
        for (std::size_t offer = 0; offer < std::min(place.rows.size(), kMostNamesakesOffered); ++offer)
            box->addItem(gazetteer.describe(place.rows[offer]), qulonglong{place.rows[offer]});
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
    column->addWidget(
        makeLabel(tr("These names do not tell which point of P they mean"), TextStyle::Heading));
    column->addWidget(scroller, 1);
    column->addWidget(
        makeLabel(tr("Next time, a column such as country will choose for you, where P has one too."),
                  TextStyle::Quiet));
    column->addWidget(buttons);
    setMinimumWidth(620);
}

std::vector<std::optional<std::size_t>> NamesakesDialog::rows() const {
    std::vector<std::optional<std::size_t>> chosen(places_.size());
    for (std::size_t at = 0; at < chosen.size(); ++at) {
        if (!boxes_[at])
            chosen[at] = places_[at].rows[0];
        else if (const QVariant row = boxes_[at]->currentData(); row.isValid())
            chosen[at] = row.toULongLong();
    }
    return chosen;
}

}  // namespace likeness::ui::explore
