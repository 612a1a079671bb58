#include "ui/slides/handout.h"

#include <QPdfWriter>

#include <numeric>

#include "core/common/io/files.h"
#include "ui/slides/pdf_deck.h"

namespace likeness::ui::slides {
namespace {

constexpr double kCellPadding = 5;

QFont printed(QFont font) {
    font.setPointSizeF(9.5);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Each column gets what its longest cell needs. Where that is too much, the widest give way.
std::vector<double> columnWidths(const teaching::Table& table, const QFontMetricsF& metrics, double total) {
    std::vector<double> widths(table.front().size());
    for (const QStringList& cells : table)
        for (int column = 0; column < cells.size(); ++column)
            widths[column] = std::max(widths[column],
                                      (cells[column].isEmpty() ? 4.5 * metrics.height()
                                                               : metrics.horizontalAdvance(cells[column])) +
                                          2 * kCellPadding + 2);
    const auto sum = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (sum() > total) *std::ranges::max_element(widths) *= 0.97;
    const double stretch = total / sum();
    for (double& width : widths) width *= stretch;
    return widths;
}

}  // namespace

Handout::Handout(const QString& title, const QFont& font)
    : title_(title), font_(printed(font)), line_(QFontMetricsF(font_).height()) {
    const double margin = 0.7 * screenResolution();
    area_ = QRectF(QPageSize(QPageSize::A4).rectPixels(screenResolution()))
                .adjusted(margin, margin, -margin, -margin);
    addText(title, {1.5, Ink::Text, true});
}

void Handout::beginSection() {
    sections_.emplace_back();
    addRoom(0.5);
}

void Handout::addText(const QString& marked, const TextLook& look) {
    QFont font = font_;
    font.setPointSizeF(font.pointSizeF() * look.scale);
    font.setBold(look.bold);
    const TypeBox text = typeset(marked, font, area_.width());
    sections_.back().push_back({text.below + line_ * 0.4,
                                [text, look](QPainter& painter, const QRectF& box, const QPalette& palette) {
                                    Sheet(painter, palette).write(box.topLeft(), text, look.ink);
                                }});
}

Handout::Block Handout::rowOf(const QStringList& cells, const std::vector<double>& widths,
                              bool isHeader) const {
    double height = line_ * (cells.contains(QString()) && !isHeader ? 1.4 : 1);
    for (int column = 0; column < cells.size(); ++column) {
        const QRectF room(0, 0, widths[column] - 2 * kCellPadding, 0);
        height = std::max(height,
                          QFontMetricsF(font_).boundingRect(room, Qt::TextWordWrap, cells[column]).height());
    }
    return {height + kCellPadding, [=](QPainter& painter, const QRectF& box, const QPalette& palette) {
                QRectF cell(box.topLeft(), QSizeF(0, box.height()));
                for (int column = 0; column < cells.size(); ++column) {
                    cell = {cell.topRight(), QSizeF(widths[column], box.height())};
                    painter.setPen(QPen(palette.color(QPalette::Mid), 0.7));
                    painter.setBrush(isHeader ? palette.window() : QBrush());
                    painter.drawRect(cell);
                    painter.setPen(palette.color(QPalette::Text));
                    painter.drawText(cell.adjusted(kCellPadding, 0, -kCellPadding, 0),
                                     Qt::AlignVCenter | Qt::TextWordWrap, cells[column]);
                }
            }};
}

void Handout::addTable(const teaching::Table& table) {
    const std::vector<double> widths = columnWidths(table, QFontMetricsF(font_), area_.width());
    std::shared_ptr<const Block> header;
    for (const QStringList& cells : table) {
        const bool isHeader = !header && table.size() > 2;
        Block& row = sections_.back().emplace_back(rowOf(cells, widths, isHeader));
        row.header = header;
        if (isHeader) header = std::make_shared<const Block>(row);
    }
    addRoom(0.6);
}

void Handout::addPicture(const Picture& picture, double lines) {
    sections_.back().push_back({lines * line_, picture});
}

void Handout::save(const QString& path) const {
    io::saveFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setPageSize(QPageSize::A4);
        preparePdf(writer, title_);
        QPainter painter(&writer);
        const QPalette palette = paperPalette();
        double top = area_.top();
        const auto place = [&](const Block& block) {
            painter.setFont(font_);
            if (block.paint) block.paint(painter, {area_.left(), top, area_.width(), block.height}, palette);
            top += block.height;
        };
        const auto turnPage = [&] {
            writer.newPage();
            top = area_.top();
        };
        for (const std::vector<Block>& section : sections_) {
            double height = 0;
            for (const Block& block : section) height += block.height;
            const bool fitsAPage = height <= area_.height();
            if (top + (fitsAPage ? height : area_.height() / 3) > area_.bottom()) turnPage();
            for (const Block& block : section) {
                if (block.paint && top + block.height > area_.bottom() + 1) {
                    turnPage();
                    if (block.header) place(*block.header);
                }
                place(block);
            }
        }
    });
}

}  // namespace likeness::ui::slides
