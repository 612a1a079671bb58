#include "ui/people/widgets/loop_view.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

#include "ui/common/theme.h"
#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {

LoopView::LoopView(Pictures& pictures) : pictures_(pictures) {
    setAccessibleName(tr("The loop of answers"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
}

bool LoopView::parts(const people::Statement& said) {
    return said.as<people::Comparison>() && said.as<people::Comparison>()->same == false;
}

bool LoopView::orders(const people::Statement& said) {
    return said.as<people::Order>() != nullptr;
}

bool LoopView::names(const people::Statement& said) {
    return said.as<people::Naming>() != nullptr;
}

std::pair<LoopView::Node, LoopView::Node> LoopView::endsOf(const people::Statement& said) {
    const auto* naming = said.as<people::Naming>();
    return {{said.faces().front()}, naming ? Node{0, naming->name} : Node{said.faces().back()}};
}

void LoopView::setLoop(const std::vector<people::Statement>& loop, int chosen) {
    loop_ = loop;
    chosen_ = chosen;
    stops_.clear();
    for (int i = 0; i < std::ssize(loop); ++i) {
        auto [from, to] = endsOf(loop[i]);
        const auto [nextFrom, nextTo] = endsOf(loop[(i + 1) % loop.size()]);
        // Turn each link so that it starts where the last one ended.
        const bool continues = !stops_.empty() && stops_.back().node == from;
        const bool backwards = !stops_.empty() && stops_.back().node == to;
        if (backwards || (!continues && (from == nextFrom || from == nextTo))) std::swap(from, to);
        if (continues || backwards) stops_.pop_back();
        stops_.push_back({from, i});
        stops_.push_back({to, -1});
    }
    if (stops_.size() > 1 && stops_.back().node == stops_.front().node) stops_.pop_back();
    update();
}

double LoopView::faceSide() const {
    return std::min(width(), height()) * std::min(0.26, 1.1 / static_cast<double>(stops_.size()));
}

QPointF LoopView::centreOf(std::size_t stop) const {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(stop) / static_cast<double>(stops_.size());
    const double radius = (std::min(width(), height()) - faceSide()) / 2 - 2;
    return QRectF(rect()).center() + radius * QPointF(std::sin(angle), -std::cos(angle));
}

void LoopView::paintLink(QPainter& painter, std::size_t stop) const {
    const int index = stops_[stop].said;
    QLineF line(centreOf(stop), centreOf(stop + 1));
    if (stops_.size() == 2) line.translate(stop == 0 ? faceSide() * 0.4 : -faceSide() * 0.4, 0);
    const bool chosen = index == chosen_;
    const QColor colour = palette().color(chosen ? QPalette::Highlight : QPalette::PlaceholderText);
    const Qt::PenStyle style = index < 0 ? Qt::DotLine : parts(loop_[index]) ? Qt::DashLine : Qt::SolidLine;
    painter.setPen(QPen(colour, chosen ? 4 : 2, style));
    painter.drawLine(line);
    if (index < 0) return;

    const people::Statement& said = loop_[index];
    if (orders(said)) {
        // An arrow towards the more recent photo.
        if (said.faces().front() == stops_[stop].node.face) line = {line.p2(), line.p1()};
        const QPointF tip = line.pointAt(1 - 0.72 * faceSide() / line.length());
        for (const int turn : {155, -155})
            painter.drawLine(QLineF::fromPolar(14, line.angle() + turn).translated(tip));
    }
    const QString word = said.origin == people::Origin::Tag ? tr("tagged")
                         : names(said)                      ? tr("named")
                         : orders(said)                     ? tr("then")
                         : parts(said)                      ? tr("different")
                                                            : tr("same");
    const QColor plate =
        blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.14);
    paintChip(painter, line.center(), QString("%1. %2").arg(index + 1).arg(word),
              palette().color(chosen ? QPalette::HighlightedText : QPalette::WindowText),
              chosen ? colour : plate);
}

void LoopView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) paintLink(painter, stop);
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        QRectF square(0, 0, faceSide(), faceSide());
        square.moveCenter(centreOf(stop));
        const Node& node = stops_[stop].node;
        if (node.face != 0)
            pictures_.paintFace(painter, square, node.face, palette());
        else
            paintChip(painter, square.center(), QString::fromStdString(node.name),
                      palette().color(QPalette::Window), palette().color(QPalette::WindowText));
    }
}

void LoopView::mousePressEvent(QMouseEvent* event) {
    int nearest = -1;
    double least = 80;
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        const double distance = QLineF((centreOf(stop) + centreOf(stop + 1)) / 2, event->position()).length();
        if (stops_[stop].said < 0 || distance >= least) continue;
        least = distance;
        nearest = stops_[stop].said;
    }
    if (nearest >= 0) Q_EMIT linkClicked(nearest);
}

}  // namespace likeness::ui::people_workspace
