#include "ui/slides/page.h"

#include <QObject>

#include "core/teaching/formula.h"
#include "ui/slides/margin.h"
#include "ui/slides/statements.h"

namespace likeness::ui::slides {
namespace {

/// Paints the title and the summary, and returns what is left below them. At least `summaryLines` are kept,
/// so that a picture stays put when the summary changes.
QRectF paintHeading(Sheet& sheet, QRectF area, const Page& page, double summaryLines) {
    const double line = sheet.line;
    sheet.writeParagraph({area.topLeft(), QSizeF(area.width(), line * 1.5)}, Qt::AlignVCenter, page.title,
                         {1.35, Ink::Text, true});
    area.setTop(area.top() + line * 1.6);
    TypeBox summary;
    for (TextLook look; !page.summary.isEmpty() && look.scale > 0.6; look.scale *= 0.93) {
        summary = sheet.set(page.summary, area.width(), look);
        if (summary.below <= line * 3.3) break;
    }
    sheet.write(area.topLeft(), summary, Ink::Quiet);
    return area.adjusted(0, std::max(summary.below, line * summaryLines) + line * 0.35, 0, 0);
}

void paintSentence(Sheet& sheet, const QRectF& strip, const Page& page) {
    const Ink ink = page.verdict;
    sheet.panel(strip, sheet.tint(ink, ink == Ink::Quiet ? 0.08 : 0.13));
    const double pad = sheet.line * 0.35;
    const double side = strip.height() - 2 * pad;
    QRectF rest = strip.adjusted(pad, pad, -pad, -pad);
    for (const Picture& subject : page.subjects) {
        subject(sheet.painter, {rest.topLeft(), QSizeF(side, side)}, sheet.palette);
        rest.setLeft(rest.left() + side + pad);
    }
    if (ink != Ink::Quiet) {
        const QString mark = ink == Ink::Good ? "✓" : ink == Ink::Bad ? "✗" : "?";
        sheet.write({rest.topLeft(), QSizeF(sheet.line * 1.8, side)}, Qt::AlignCenter, mark,
                    {1.6, ink, true});
        rest.setLeft(rest.left() + sheet.line * 1.8);
    }
    sheet.writeParagraph(rest.adjusted(pad, -pad, 0, pad), Qt::AlignVCenter, page.sentence, {1.12});
}

void paintPictureOf(Sheet& sheet, const QRectF& area, const Page& page) {
    sheet.painter.save();
    page.picture(sheet.painter, area, sheet.palette);
    sheet.painter.restore();
}

void paintStep(Sheet& sheet, const QRectF& area, const Page& page) {
    const double line = sheet.line;
    const double marginWidth = std::min(line * 16.5, area.width() * 0.29);
    const QRectF main = paintHeading(sheet, area.adjusted(0, 0, -marginWidth - line * 1.2, 0), page, 2.05);
    const QRectF strip(main.left(), main.bottom() - line * 3.2, main.width(), line * 3.2);
    paintPictureOf(sheet, {main.topLeft(), strip.topRight() - QPointF(0, line * 0.5)}, page);
    paintSentence(sheet, strip, page);
    paintMargin(sheet, {QPointF(area.right() - marginWidth, area.top()), area.bottomRight()}, page);
}

void paintSmallPlot(Sheet& sheet, const QRectF& area, const Plot& plot, std::optional<QPointF> pointer) {
    sheet.painter.save();
    sheet.painter.setFont(sheet.fontFor({std::clamp(area.width() / sheet.line / 28, 0.7, 0.9)}));
    paintPlot(sheet.painter, area, plot, sheet.palette, pointer);
    sheet.painter.restore();
}

void paintExplanation(Sheet& sheet, const QRectF& area, const Page& page, std::optional<QPointF> pointer) {
    const double line = sheet.line;
    QRectF words = paintHeading(sheet, area, page, 0).adjusted(0, line * 0.4, 0, 0);
    if (page.picture || !page.plots.empty()) {
        const QRectF left(words.topLeft(),
                          QSizeF(words.width() * (page.picture ? 0.5 : 0.41), words.height()));
        words.setLeft(left.right() + line * 1.2);
        const double tableHeight =
            std::min(left.height() * 0.42, line * 1.15 * static_cast<double>(page.table.size()));
        if (page.picture)
            paintPictureOf(sheet, left.adjusted(0, 0, 0, -line * 0.5), page);
        else
            paintSmallPlot(sheet, left.adjusted(0, 0, 0, -tableHeight - line * 0.7), page.plots[0], pointer);
        paintTable(sheet, left.adjusted(0, left.height() - tableHeight, 0, 0), page.table);
    } else {
        words.setTop(words.top() + line);
    }
    paintStatements(sheet, words, page.statements);
}

/// Three plots have the first one large, and any other number stand in rows of two.
void paintExperiment(Sheet& sheet, const QRectF& area, const Page& page, std::optional<QPointF> pointer) {
    const double line = sheet.line;
    const QRectF rest = paintHeading(sheet, area, page, 0).adjusted(0, line * 0.2, 0, -line * 1.1);
    const int count = static_cast<int>(page.plots.size());
    const double split = rest.left() + rest.width() * (count == 3 ? 0.54 : 0.5);
    const int rows = (count + 1) / 2;
    for (int index = 0; index < count; ++index) {
        const bool right = count == 3 ? index > 0 : index % 2 == 1;
        const int row = count == 3 ? index - 1 : index / 2;
        QRectF box = rest;
        right ? box.setLeft(split + line * 0.7) : box.setRight(split - line * 0.7);
        const double pitch = (rest.height() + line * 0.5) / rows;
        if (row >= 0) box = {box.left(), rest.top() + row * pitch, box.width(), pitch - line * 0.5};
        paintSmallPlot(sheet, box, page.plots[index], pointer);
    }
    sheet.write({rest.bottomLeft(), area.bottomRight()}, Qt::AlignBottom, page.sentence,
                {kSmall, Ink::Quiet});
}

}  // namespace

QString Page::spoken() const {
    QStringList parts;
    for (const teaching::Statement& statement : statements)
        parts << teaching::markedToPlain(statement.heading + ": " + statement.text);
    return parts.isEmpty() ? sentence : parts.join('\n');
}

void Page::ask(const teaching::Prediction& prediction) {
    QStringList choices;
    for (const QString& choice : prediction.choices)
        choices << QString("(%1) %2").arg(QChar(u'a' + static_cast<int>(choices.size())), choice);
    sentence = QObject::tr("Predict: %1   %2")
                   .arg(prediction.question, choices.replaceInStrings(" ", QChar(QChar::Nbsp)).join("   "));
    verdict = Ink::Accent;
    subjects.clear();
}

void Page::reveal(const teaching::Prediction& prediction) {
    sentence = QObject::tr("The answer: %1. %2").arg(prediction.choices[prediction.right], prediction.reason);
    verdict = Ink::Good;
    subjects.clear();
}

void paintPage(QPainter& painter, const QRectF& area, const Page& page, const QPalette& palette,
               std::optional<QPointF> pointer) {
    painter.fillRect(area, palette.color(QPalette::Base));
    Sheet sheet(painter, palette);
    const double line = sheet.line;
    const QRectF inner = area.adjusted(line, line * 0.6, -line, -line * 1.3);
    sheet.write({inner.bottomLeft(), QPointF(inner.right(), area.bottom())}, Qt::AlignVCenter, page.footer,
                {kSmall, Ink::Quiet});
    if (!page.statements.empty())
        paintExplanation(sheet, inner, page, pointer);
    else if (page.picture)
        paintStep(sheet, inner, page);
    else
        paintExperiment(sheet, inner, page, pointer);
}

}  // namespace likeness::ui::slides
