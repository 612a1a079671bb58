#include "core/album/exports/book/text.h"

#include <QPainter>

namespace likeness::exports::book {
namespace {

QFont fontOf(const Style& style) {
    QFont font(QStringList{"Charis SIL", "Charis", "Charter", "Georgia", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(style.size * kPixelsInPoint));
    // Any spacing turns ligatures off, with which a search in the PDF would not find “Sofia”.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.05);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    return font;
}

}  // namespace

Run runOf(const Claim& claim, Style style) {
    style.italic = claim.guessed;
    return {claim.text, style};
}

void append(Runs& runs, const QString& separator, const Run& more) {
    if (more.text.isEmpty()) return;
    if (!runs.empty()) runs.push_back({separator, {more.style.size, kSoftInk}});
    runs.push_back(more);
}

Text::Text(const Runs& runs, double width, Qt::Alignment alignment) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    double size = 0;
    for (const Run& run : runs) {
        QString words = QString(run.text).remove('\r').replace('\n', QChar::LineSeparator);
        for (QChar& character : words)
            if (character.category() == QChar::Other_Control) character = ' ';
        QTextCharFormat format;
        format.setFont(fontOf(run.style));
        format.setForeground(QColor(run.style.colour));
        formats.append({int(text.size()), int(words.size()), format});
        text += words;
        size = std::max(size, run.style.size);
    }
    constexpr double kLeading = 1.3, kAboveBaseline = 0.98;
    lineHeight_ = kLeading * size;
    layout_ = std::make_shared<QTextLayout>(text, fontOf({std::max(size, 1.0)}));
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_->setTextOption(option);
    layout_->setFormats(formats);
    layout_->beginLayout();
    for (QTextLine line; !text.isEmpty() && (line = layout_->createLine()).isValid(); ++count_) {
        line.setLineWidth(width * kPixelsInPoint);
        // By the baseline, since fonts differ widely in the room that they claim for accents.
        line.setPosition({0, kAboveBaseline * size * kPixelsInPoint - line.ascent()});
    }
    layout_->endLayout();
}

Text Text::fitted(Runs runs, double width, int mostLines, Qt::Alignment alignment) {
    constexpr int kMostSteps = 4;
    constexpr double kSmaller = 0.91;
    Text text(runs, width, alignment);
    for (int step = 0; step < kMostSteps && text.lineCount() > mostLines; ++step) {
        for (Run& run : runs) run.style.size *= kSmaller;
        text = Text(runs, width, alignment);
    }
    if (text.lineCount() <= mostLines) return text;
    qsizetype room = text.layout_->lineAt(mostLines).textStart() - 3;
    for (Run& run : runs) {
        const qsizetype length = run.text.size();
        if (length > room) run.text = room < 0 ? QString() : run.text.left(room) + u'…';
        room -= length;
    }
    return Text(runs, width, alignment).lines(0, mostLines);
}

Text Text::lines(int first, int count) const {
    Text part = *this;
    part.first_ += first;
    part.count_ = std::min(count, count_ - first);
    return part;
}

void Text::draw(QPainter& painter, QPointF topLeft) const {
    painter.save();
    painter.scale(1.0 / kPixelsInPoint, 1.0 / kPixelsInPoint);
    for (int line = 0; line < count_; ++line)
        layout_->lineAt(first_ + line)
            .draw(&painter, (topLeft + QPointF(0, line * lineHeight_)) * kPixelsInPoint);
    painter.restore();
}

}  // namespace likeness::exports::book
