#include "ui/explore/panels/layer_bar.h"

#include <QAction>
#include <QBoxLayout>

#include "ui/common/action_button.h"

namespace likeness::ui::explore {

LayerBar::LayerBar(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto add = [&](const QString& name, const QString& help) {
        QAction* action = makeAction(this, name, Qt::Key_1 + static_cast<int>(actions().size()),
                                     [this] { Q_EMIT changed(); });
        action->setCheckable(true);
        action->setToolTip(help);
        row->addWidget(new ActionButton(action, ActionButton::Look::Quiet));
    };
    add(tr("Ball"), tr("The smallest ball around Q, with its centre and the points that it rests on"));
    add(tr("Median"), tr("The geometric median of Q, with the iterations that lead to it"));
    add(tr("Candidates"),
        tr("What the chosen approximation tries: each candidate's subset, ball and neighbour"));
    add(tr("Lines"), tr("From the chosen method's answer to the query points that count"));
    add(tr("Heat map"),
        tr("The aggregate distance everywhere, with contours. The strongest colour is the least."));
    add(tr("Boxes"),
        tr("The exact search's boxes: filled where pruned, outlined where scanned, dotted where open"));
}

Layers LayerBar::layers() const {
    Layers layers;
    for (int at = 0; at < actions().size(); ++at) layers.setFlag(kLayers[at], actions().at(at)->isChecked());
    return layers;
}

void LayerBar::enableFor(const Scene& scene) {
    for (int at = 0; at < actions().size(); ++at) actions().at(at)->setEnabled(applies(kLayers[at], scene));
}

void LayerBar::suit(search::Aggregate aggregate) {
    const bool sums = aggregate == search::Aggregate::Sum;
    Layers shown = layers();
    if (shown.testFlag(Layer::Ball) != shown.testFlag(Layer::Median))
        setLayers(shown.setFlag(Layer::Ball, !sums).setFlag(Layer::Median, sums));
}

void LayerBar::setLayers(Layers layers) {
    for (int at = 0; at < actions().size(); ++at) actions().at(at)->setChecked(layers.testFlag(kLayers[at]));
}

}  // namespace likeness::ui::explore
