#include "ui/slides/margin.h"

namespace likeness::ui::slides {
namespace {

constexpr double kCounterLines = 1.7;

/// As many of the signs as there is room for.
void paintKey(Sheet& sheet, const QRectF& area, const std::vector<Sign>& signs) {
    const double line = sheet.line;
    QRectF row(area.topLeft(), QSizeF(line * 1.5, line * 1.1));
    for (const Sign& sign : signs) {
        if (row.bottom() > area.bottom()) return;
        sheet.write(row, Qt::AlignCenter, sign.sign, {kSmall, sign.ink, true});
        sheet.writeParagraph({row.topRight() + QPointF(line * 0.3, 0), QPointF(area.right(), row.bottom())},
                             Qt::AlignVCenter, sign.meaning, {0.9, Ink::Quiet});
        row.translate(0, row.height());
    }
}

/// Paints upwards from the foot of `area`, and returns its top.
double paintClaim(Sheet& sheet, const QRectF& area, const teaching::Statement& claim) {
    if (claim.text.isEmpty()) return area.bottom();
    const double pad = sheet.line * 0.4;
    TypeBox text;
    for (TextLook look{0.95}; look.scale > 0.6; look.scale *= 0.93) {
        text = sheet.set(claim.text, area.width() - 2 * pad, look);
        if (text.width <= area.width() - 2 * pad && text.below < sheet.line * 4.6) break;
    }
    QRectF box = area;
    box.setTop(area.bottom() - text.below - sheet.line - 1.5 * pad);
    sheet.panel(box, sheet.tint(Ink::Accent, 0.05), sheet.tint(Ink::Accent, 0.4));
    sheet.write(box.adjusted(pad, pad * 0.7, -pad, 0), Qt::AlignTop, claim.heading,
                {kSmall, Ink::Accent, true});
    sheet.write(box.topLeft() + QPointF(pad, pad * 0.7 + sheet.line), text, Ink::Text);
    return box.top();
}

void paintCounters(Sheet& sheet, const QRectF& area, const Page& page) {
    const double line = sheet.line;
    double longest = std::numeric_limits<double>::min();
    for (const Counter& counter : page.counters) longest = std::max(longest, counter.value);
    QRectF row(area.topLeft(), QSizeF(area.width(), line));
    for (const Counter& counter : page.counters) {
        const bool own = &counter == page.counters.data();
        const TextLook type{0.9, own ? Ink::Text : Ink::Quiet, own};
        const double taken = QFontMetricsF(sheet.fontFor(type)).horizontalAdvance(counter.text) + line * 0.3;
        sheet.writeParagraph(row.adjusted(0, 0, -taken, 0), Qt::AlignVCenter, counter.name, type);
        sheet.write(row, Qt::AlignRight | Qt::AlignVCenter, counter.text, type);
        const QRectF track(row.left(), row.bottom() + line * 0.05, row.width(), line * 0.3);
        sheet.painter.fillRect(track, sheet.tint(Ink::Quiet, 0.12));
        sheet.painter.fillRect(
            QRectF(track.topLeft(), QSizeF(track.width() * counter.value / longest, track.height())),
            own ? sheet.colour(Ink::Accent) : sheet.tint(Ink::Quiet, 0.6));
        row.translate(0, line * kCounterLines);
    }
    sheet.write(row, Qt::AlignLeft, page.tallies.value(0), {0.9, Ink::Quiet});
    sheet.write(row, Qt::AlignRight, page.tallies.value(1), {0.9, Ink::Quiet});
}

}  // namespace

double paintPseudocode(Sheet& sheet, const QRectF& area, const std::vector<teaching::CodeLine>& code,
                       int current) {
    std::vector<TypeBox> lines;
    double unit = sheet.line;
    const auto indentOf = [&](int index) { return unit * (1.5 + 0.8 * code[index].indent); };
    for (double scale = 1; scale > 0.55; scale *= 0.94) {
        unit = sheet.line * scale;
        lines.clear();
        double height = 0;
        for (int index = 0; index < std::ssize(code); ++index) {
            lines.push_back(sheet.set(code[index].text, area.width() - indentOf(index), {scale}));
            height += lines.back().below + unit * 0.3;
        }
        if (height <= area.height()) break;
    }
    QRectF row(area.topLeft(), QSizeF(area.width(), 0));
    for (int index = 0; index < std::ssize(code); ++index) {
        row = {row.bottomLeft(), QSizeF(area.width(), lines[index].below + unit * 0.3)};
        if (index == current) sheet.panel(row, sheet.tint(Ink::Accent, 0.18));
        sheet.write({row.topLeft(), QSizeF(unit * 1.2, unit * 1.35)}, Qt::AlignCenter,
                    index == current ? "▶" : QString::number(index + 1),
                    {unit / sheet.line * kSmall, index == current ? Ink::Accent : Ink::Quiet});
        sheet.write(row.topLeft() + QPointF(indentOf(index), unit * 0.15), lines[index], Ink::Text);
    }
    return row.bottom();
}

void paintMargin(Sheet& sheet, const QRectF& area, const Page& page) {
    const double line = sheet.line;
    QRectF counters = area;
    counters.setTop(area.bottom() - line * (kCounterLines * static_cast<double>(page.counters.size()) + 1));
    paintCounters(sheet, counters, page);
    QRectF rest(area.topLeft(), counters.topRight() - QPointF(0, line * 0.5));
    rest.setBottom(paintClaim(sheet, rest, page.claim) - line * 0.4);
    const double keyHeight =
        std::min(rest.height() * 0.3, line * (1.1 * static_cast<double>(page.key.size()) + 0.5));
    rest.setTop(paintPseudocode(sheet, rest.adjusted(0, 0, 0, -keyHeight), page.code, page.currentLine) +
                line * 0.4);
    paintKey(sheet, rest, page.key);
}

}  // namespace likeness::ui::slides
