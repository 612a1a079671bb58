#include "ui/people/family/chart_view.h"

#include <QApplication>
#include <QKeyEvent>

#include "core/album/session/family_circles.h"
#include "ui/common/theme.h"
#include "ui/people/family/member_painter.h"
#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kMostInChart = 40;
constexpr double kChartPortrait = 72;
constexpr double kChartPadding = 7;

}  // namespace

ChartView::ChartView(const Context& context) : context_(context) {
    setAccessibleName(tr("Family tree"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setDragMode(ScrollHandDrag);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    connect(&context.pictures, &Pictures::arrived, viewport(), qOverload<>(&QWidget::update));
}

const ChartView::Box* ChartView::boxOf(album::MemberId member) const {
    const auto found = std::ranges::find(chart_.boxes, member, &Box::member);
    return found == chart_.boxes.end() ? nullptr : &*found;
}

void ChartView::showMember(album::MemberId member) {
    family_ = context_.overview().snapshot().family;
    marked_ = member;
    const int line = fontMetrics().height();
    const auto layOutAround = [&](album::MemberId centre) {
        const album::FamilyChart::Spacing spacing{
            {8.0 * line, kChartPortrait + 3 * kChartPadding + 2 * line}, 16, 40};
        chart_ =
            album::FamilyChart::of(*family_, album::circleAround(*family_, centre, kMostInChart), spacing);
        centre_ = (*family_)[centre].identity;
    };
    // The chart stays as it is for as long as it shows all the relatives of whoever is chosen.
    layOutAround(family_->find(centre_).value_or(member));
    const bool moves =
        !boxOf(member) || (boxOf(member)->hasMoreRelatives && chart_.boxes.front().member != member);
    if (moves) layOutAround(member);
    setSceneRect(QRectF({0, 0}, chart_.size).adjusted(-line, -line, line, line));
    setAccessibleDescription((*family_)[member].name + ", " + family_->describe(member));
    fit();
    if (moves) centerOn(boxOf(member)->area.center());
    viewport()->update();
}

void ChartView::fit() {
    constexpr double kSmallestReadable = 0.72;
    if (!boxOf(marked_)) return;
    const double fitting =
        std::min((width() - 4) / sceneRect().width(), (height() - 4) / sceneRect().height());
    const double scale = std::clamp(fitting, kSmallestReadable, 1.0);
    setTransform(QTransform::fromScale(scale, scale));
    ensureVisible(boxOf(marked_)->area, 120, 120);
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void ChartView::drawForeground(QPainter* painter, const QRectF& exposed) {
    painter->setPen(QPen(palette().color(QPalette::PlaceholderText), 1.5));
    painter->drawLines(chart_.lines.data(), static_cast<int>(chart_.lines.size()));
    for (const Box& box : chart_.boxes)
        if (box.area.adjusted(-20, -20, 20, 20).intersects(exposed)) paintMember(*painter, box);
}

void ChartView::paintMember(QPainter& painter, const Box& box) const {
    const album::Member member = (*family_)[box.member];
    const QRectF& area = box.area;
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    painter.setFont(font());
    if (box.member == marked_) {
        paintPlate(painter, area.adjusted(-1, -1, 1, 1), true, palette());
    } else {
        painter.setPen(member.face != 0 ? QPen(palette().color(QPalette::Mid))
                                        : QPen(quiet, 1, Qt::DashLine));
        painter.setBrush(palette().color(member.face != 0 ? QPalette::Window : QPalette::Base));
        painter.drawRoundedRect(area, 8, 8);
    }
    paintPortrait(
        painter,
        {area.center().x() - kChartPortrait / 2, area.top() + kChartPadding, kChartPortrait, kChartPortrait},
        member, context_.pictures, palette());
    QRectF line(area.left() + 3, area.top() + kChartPortrait + 2 * kChartPadding, area.width() - 6,
                fontMetrics().height());
    // Middle names go before any of the surname does.
    QString name = member.name;
    if (fontMetrics().horizontalAdvance(name) > line.width() && name.count(' ') > 1)
        name = name.section(' ', 0, 0) + ' ' + name.section(' ', -1);
    for (const auto& [text, colour] :
         {std::pair(name, palette().color(QPalette::Text)), std::pair(member.years(), quiet)}) {
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(line.width())));
        line.translate(0, line.height());
    }
    if (box.hasMoreRelatives)
        paintChip(painter, area.topRight() + QPointF(-3, 3), "+", palette().color(QPalette::Base), quiet);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return Q_EMIT opened();
    const int across = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    const Box* from = boxOf(marked_);
    if (!from || across + down == 0) return QGraphicsView::keyPressEvent(event);
    const album::MemberIds kin = down < 0 ? family_->parentsOf(marked_) : family_->childrenOf(marked_);
    const auto rankOf = [&](const Box& box) {
        return std::pair(std::ranges::count(kin, box.member) == 0, std::abs(box.area.x() - from->area.x()));
    };
    const Box* next = nullptr;
    for (const Box& box : chart_.boxes)
        if (box.generation == from->generation + down &&
            (down != 0 || (box.area.x() - from->area.x()) * across > 0) &&
            (!next || rankOf(box) < rankOf(*next)))
            next = &box;
    if (next) Q_EMIT chosen((*family_)[next->member].identity);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    hasClickedMember_ = false;
    QGraphicsView::mousePressEvent(event);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (hasClickedMember_ ||
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        return;
    const QPointF point = mapToScene(event->pos());
    const auto box =
        std::ranges::find_if(chart_.boxes, [&](const Box& each) { return each.area.contains(point); });
    hasClickedMember_ = box != chart_.boxes.end();
    if (hasClickedMember_) Q_EMIT chosen((*family_)[box->member].identity);
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click has chosen them, and may have moved the chart from under the pointer.
    if (hasClickedMember_) Q_EMIT opened();
}

}  // namespace likeness::ui::people_workspace
