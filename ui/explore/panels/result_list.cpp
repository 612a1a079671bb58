#include "ui/explore/panels/result_list.h"

#include <QStyledItemDelegate>

#include "ui/common/labels.h"
#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

class ResultDelegate : public QStyledItemDelegate {
public:
    explicit ResultDelegate(ResultList* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {100, list_.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ResultRow& row = list_.rows()[index.row()];
        const Colours colours(option.palette);
        const QRectF area = option.rect;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        if (focused || option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(strokeOf(focused ? colours.accent : option.palette.color(QPalette::Mid), 1));
            painter->setBrush(colours.paper);
            painter->drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const double side = row.picture.isNull() ? 24 : area.height() - 4;
        const QRectF mark(area.left() + 2, area.center().y() - side / 2, side, side);
        if (row.pinned && row.picture.isNull())
            drawPin(*painter, mark.center() + QPointF(0, 8), option.palette);
        else if (row.picture.isNull())
            drawMethodMark(*painter, mark.center(), 5.5, row.method, option.palette);
        else
            painter->drawImage(mark, row.picture);

        QRectF upper(mark.right() + 5, area.top() + 2, area.width() - side - 15, area.height() / 2 - 1);
        QRectF lower = upper.translated(0, upper.height() - 1);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.9);
        write(*painter, upper, row.value, option.font, colours.text, Qt::AlignRight);
        write(*painter, upper, row.title, bold, colours.text, Qt::AlignLeft);
        write(*painter, upper, row.subject, option.font, colours.text, Qt::AlignLeft);
        write(*painter, lower, row.time, small, colours.quiet, Qt::AlignRight);
        write(*painter, lower, fittingParts(row.detail, QFontMetricsF(small), lower.width()), small,
              colours.quiet, Qt::AlignLeft);
        if (row.shareOfBound && lower.width() > 24) {
            QRectF bar(lower.left(), lower.center().y() - 2, std::min(lower.width(), 44.0), 4);
            painter->fillRect(bar, option.palette.color(QPalette::Mid));
            bar.setWidth(bar.width() * std::clamp(*row.shareOfBound, 0.0, 1.0));
            painter->fillRect(bar, methodColour(row.method, option.palette));
        }
        painter->restore();
    }

private:
    /// Writes at one end of `line`, and takes the room used out of it.
    static void write(QPainter& painter, QRectF& line, const QString& text, const QFont& font,
                      const QColor& colour, Qt::Alignment end) {
        if (text.isEmpty()) return;
        const QFontMetricsF metrics(font);
        const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(
            line, static_cast<int>(end | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
        const double used = metrics.horizontalAdvance(shown) + 8;
        end == Qt::AlignLeft ? line.adjust(used, 0, 0, 0) : line.adjust(0, 0, -used, 0);
    }

    const ResultList& list_;
};

}  // namespace

QString fittingParts(QString detail, const QFontMetricsF& metrics, double width) {
    while (detail.contains(" · ") && metrics.horizontalAdvance(detail) > width)
        detail.truncate(detail.lastIndexOf(" · "));
    return detail;
}

ResultList::ResultList(const QString& name, int mostVisible) : mostVisible_(mostVisible) {
    setAccessibleName(name);
    setItemDelegate(new ResultDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    setFixedHeight(rowHeight());
}

void ResultList::setRows(std::vector<ResultRow> rows) {
    const int wanted = static_cast<int>(rows.size());
    while (count() > wanted) delete takeItem(count() - 1);
    rows_ = std::move(rows);
    while (count() < wanted) addItem(QString());
    for (int at = 0; at < wanted; ++at) {
        const ResultRow& row = rows_[at];
        item(at)->setData(Qt::AccessibleTextRole,
                          QStringList{row.title, row.subject, row.value, row.detail, row.time}.join(", "));
        item(at)->setToolTip(row.help.isEmpty() ? QString() : plainToolTip(row.help));
    }
    setFixedHeight(rowHeight() * std::clamp(wanted, 1, mostVisible_));
    viewport()->update();
}

}  // namespace likeness::ui::explore
