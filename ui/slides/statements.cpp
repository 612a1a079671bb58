#include "ui/slides/statements.h"

namespace likeness::ui::slides {

void paintStatements(Sheet& sheet, const QRectF& area, const std::vector<teaching::Statement>& statements) {
    const bool beside = area.width() > 1.7 * area.height() &&
                        std::ranges::any_of(statements, [](auto& each) { return !each.heading.isEmpty(); });
    const double indent = beside ? area.width() * 0.22 : 0;
    TypeBox headings;
    TypeBox texts;
    for (double scale = 1.3; scale > 0.45; scale *= 0.94) {
        headings = texts = {};
        double top = 0;
        for (const teaching::Statement& statement : statements) {
            const TypeBox text = sheet.set(statement.text, area.width() - indent, {scale});
            if (!statement.heading.isEmpty()) {
                const TypeBox heading =
                    sheet.set(statement.heading, beside ? indent - sheet.line / 2 : area.width(),
                              {scale, Ink::Accent, true});
                // A fraction lowers the text's first line, and a heading beside it must follow.
                headings.add(
                    heading,
                    {0, top + (beside ? std::max(0.0, text.firstBaseline - heading.firstBaseline) : 0)});
            }
            texts.add(text, {indent, beside ? top : std::max(top, headings.below)});
            top = std::max(headings.below, texts.below) + sheet.line * scale * (beside ? 1.3 : 0.6);
        }
        const bool headingsFit = !beside || headings.width < indent - sheet.line / 2;
        if (texts.below <= area.height() - sheet.line / 2 && texts.width <= area.width() && headingsFit)
            break;
    }
    sheet.write(area.topLeft(), headings, Ink::Accent);
    sheet.write(area.topLeft(), texts, Ink::Text);
}

void paintTable(Sheet& sheet, const QRectF& area, const teaching::Table& table) {
    if (table.empty()) return;
    const double pitch = area.height() / static_cast<double>(table.size());
    const double scale = std::min(0.9, pitch / sheet.line);
    QRectF row(area.topLeft(), QSizeF(area.width(), pitch));
    for (const QStringList& cells : table) {
        const bool header = &cells == table.data();
        if ((&cells - table.data()) % 2 == 1) sheet.painter.fillRect(row, sheet.tint(Ink::Quiet, 0.08));
        const double width = area.width() / static_cast<double>(cells.size());
        for (int column = 0; column < cells.size(); ++column)
            sheet.writeParagraph(
                {row.left() + column * width, row.top(), width, pitch}, Qt::AlignCenter, cells[column],
                {header ? scale * kSmall : scale, header || column == 0 ? Ink::Quiet : Ink::Text});
        row.translate(0, pitch);
    }
}

}  // namespace likeness::ui::slides
