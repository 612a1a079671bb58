#include "ui/people/prints/print_canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "core/photos/decode.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr double kCornerReach = 12;       // in the widget's pixels
constexpr double kLeastPrintSide = 0.03;  // of the page
constexpr double kArrowStep = 0.004;

QPolygonF outlineOfRect(const QRectF& rect) {
    return {{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()}};
}

double sideOfOutline(const QPolygonF& outline, int corner) {
    return QLineF(outline[corner], outline[(corner + 1) % 4]).length();
}

bool isUsableOutline(const QPolygonF& outline) {
    for (int corner = 0; corner < 4; ++corner)
        if (sideOfOutline(outline, corner) < kLeastPrintSide) return false;
    return photos::isValid({0, outline});
}

}  // namespace

PrintCanvas::PrintCanvas(std::vector<QPolygonF> prints, int chosen)
    : prints_(std::move(prints)), chosen_(chosen) {
    setAccessibleName(tr("The page"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(360, 280);
}

void PrintCanvas::setPage(const QImage& page) {
    page_ = page;
    choose(chosen_);
}

QImage PrintCanvas::preview(QSize within) const {
    if (page_.isNull()) return {};
    const photos::Part part{0, chosen_ < 0 ? QPolygonF() : prints_[chosen_]};
    const QImage print = photos::straightened({page_, page_.size(), page_.size()}, part).image;
    return print.scaled(within, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QTransform PrintCanvas::toWidget() const {
    const QRectF room = QRectF(rect()).adjusted(kCornerReach, kCornerReach, -kCornerReach, -kCornerReach);
    const QSizeF size = QSizeF(page_.size()).scaled(room.size(), Qt::KeepAspectRatio);
    return {size.width(),
            0,
            0,
            size.height(),
            room.center().x() - size.width() / 2,
            room.center().y() - size.height() / 2};
}

QTransform PrintCanvas::toPixels() const {
    return QTransform::fromScale(page_.width(), page_.height());
}

void PrintCanvas::chooseNext() {
    if (chosen_ >= 0) choose((chosen_ + 1) % int(prints_.size()));
}

void PrintCanvas::split() {
    const QPolygonF whole = chosenOutline();
    const QPolygonF pixels = toPixels().map(whole);
    const int longer = sideOfOutline(pixels, 0) >= sideOfOutline(pixels, 1) ? 0 : 1;
    QPolygonF first = whole;
    QPolygonF second = whole;
    first[longer + 1] = second[longer] = (whole[longer] + whole[longer + 1]) / 2;
    first[longer + 2] = second[(longer + 3) % 4] = (whole[longer + 2] + whole[(longer + 3) % 4]) / 2;
    if (!isUsableOutline(first) || !isUsableOutline(second)) return;
    prints_.push_back(second);
    reshape(first);
}

void PrintCanvas::turn() {
    reshape(photos::turned({0, chosenOutline()}, 1).corners);
}

void PrintCanvas::tilt(double degrees) {
    const QPolygonF pixels = toPixels().map(chosenOutline());
    const QPointF centre = pixels.boundingRect().center();
    const QTransform about =
        QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).translate(-centre.x(), -centre.y());
    reshape((about * toPixels().inverted()).map(pixels));
}

void PrintCanvas::remove() {
    if (chosen_ < 0) return;
    prints_.erase(prints_.begin() + chosen_);
    choose(std::min(chosen_, int(prints_.size()) - 1));
}

void PrintCanvas::clear() {
    prints_.clear();
    choose(-1);
}

QPolygonF PrintCanvas::chosenOutline() {
    if (chosen_ < 0) {
        prints_.push_back(outlineOfRect({0, 0, 1, 1}));
        choose(0);
    }
    return prints_[chosen_];
}

void PrintCanvas::reshape(const QPolygonF& outline) {
    if (chosen_ < 0 || !isUsableOutline(outline)) return;
    prints_[chosen_] = outline;
    choose(chosen_);
}

void PrintCanvas::choose(int print) {
    chosen_ = print;
    drag_ = print < 0 ? std::nullopt : drag_;
    update();
    Q_EMIT changed();
}

QPointF PrintCanvas::pointAt(const QMouseEvent& event) const {
    const QPointF point = toWidget().inverted().map(event.position());
    return {std::clamp(point.x(), 0.0, 1.0), std::clamp(point.y(), 0.0, 1.0)};
}

void PrintCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || page_.isNull()) return;
    drag_ = {Drag::Kind::Draw, pointAt(*event)};
    const int count = int(prints_.size());
    // Where prints touch or overlap, the chosen one goes first; and any corner goes before any inside.
    for (const bool byCorner : {true, false}) {
        for (int offset = 0; offset < count; ++offset) {
            const int print = (chosen_ + offset) % count;
            const QPolygonF shown = toWidget().map(prints_[print]);
            const auto corner = std::ranges::find_if(shown, [&](QPointF point) {
                return QLineF(point, event->position()).length() <= kCornerReach;
            });
            if (byCorner ? corner == shown.end() : !shown.containsPoint(event->position(), Qt::OddEvenFill))
                continue;
            drag_ = {byCorner ? Drag::Kind::Corner : Drag::Kind::Move, drag_->start, prints_[print],
                     int(corner - shown.begin())};
            return choose(print);
        }
    }
}

void PrintCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) return;
    const QPointF point = pointAt(*event);
    if (drag_->kind == Drag::Kind::Draw) {
        drag_->outline = outlineOfRect(QRectF(drag_->start, point).normalized());
        return update();
    }
    QPolygonF outline = drag_->outline;
    if (drag_->kind == Drag::Kind::Move)
        outline.translate(point - drag_->start);
    else
        outline[drag_->corner] += point - drag_->start;
    reshape(outline);
}

void PrintCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> ended = std::exchange(drag_, {});
    update();
    if (!ended || ended->kind != Drag::Kind::Draw || ended->outline.isEmpty() ||
        !isUsableOutline(ended->outline))
        return;
    prints_.push_back(ended->outline);
    choose(int(prints_.size()) - 1);
}

void PrintCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF step = kArrowStep * QPointF((key == Qt::Key_Right) - (key == Qt::Key_Left),
                                              (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull() || chosen_ < 0) return QWidget::keyPressEvent(event);
    QPolygonF outline = prints_[chosen_];
    const QPointF centre = outline.boundingRect().center();
    const bool resizing = event->modifiers().testFlag(Qt::ShiftModifier);
    for (QPointF& corner : outline)  // resizing moves only the right or the lower side
        if (!resizing || (step.x() != 0 ? corner.x() > centre.x() : corner.y() > centre.y())) corner += step;
    reshape(outline);
}

void PrintCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (page_.isNull()) return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF area = toWidget().mapRect(QRectF(0, 0, 1, 1));
    painter.drawImage(area, page_);
    QPainterPath paper;
    paper.addRect(area);
    for (const QPolygonF& print : prints_) {
        QPainterPath inside;
        inside.addPolygon(toWidget().map(print));
        paper -= inside;
    }
    if (!prints_.empty()) painter.fillPath(paper, QColor(0, 0, 0, 110));
    for (int print = 0; print < std::ssize(prints_); ++print)
        if (print != chosen_) paintOutline(painter, prints_[print], print);
    if (chosen_ >= 0) paintOutline(painter, prints_[chosen_], chosen_);
    if (drag_ && drag_->kind == Drag::Kind::Draw && !drag_->outline.isEmpty())
        paintOutline(painter, drag_->outline, int(prints_.size()));
}

/// Its number stands upright at the print's top, which shows how it will be turned.
void PrintCanvas::paintOutline(QPainter& painter, const QPolygonF& outline, int print) const {
    const QPolygonF shown = toWidget().map(outline);
    const bool chosen = print == chosen_;
    const QColor colour = chosen ? palette().color(QPalette::Highlight) : QColor(60, 60, 60);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, chosen ? 5 : 3), QPen(colour, chosen ? 3 : 1)}) {
        painter.setPen(pen);
        painter.drawPolygon(shown);
    }
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(colour);
    for (const QPointF& corner : shown) painter.drawEllipse(corner, chosen ? 6 : 4, chosen ? 6 : 4);

    const QLineF top(shown[0], shown[1]);
    const QString label = tr("%1 · top").arg(print + 1);
    const double width = fontMetrics().horizontalAdvance(label) + 14;
    const QRectF tab(-width / 2, 0, width, fontMetrics().height() + 4);
    painter.save();
    painter.translate(top.center());
    painter.rotate(-top.angle());
    painter.fillRect(tab, colour);
    painter.setPen(chosen ? palette().color(QPalette::HighlightedText) : QColor(Qt::white));
    painter.drawText(tab, Qt::AlignCenter, label);
    painter.restore();
}

}  // namespace likeness::ui::people_workspace
