#include "ui/slides/pdf_deck.h"

#include <QPdfWriter>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "ui/common/figure_export.h"

namespace likeness::ui::slides {

void preparePdf(QPdfWriter& writer, const QString& title) {
    writer.setTitle(title);
    writer.setCreator("Likeness");
    writer.setPageMargins({});
    writer.setResolution(screenResolution());
}

void savePdfDeck(const QString& path, const Deck& deck, const Progress& progress,
                 const std::stop_token& stop) {
    io::saveFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setPageSize(
            QPageSize(QSizeF(kSlideSize) / screenResolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        preparePdf(writer, deck.title);
        QPainter painter(&writer);
        const QPalette palette = paperPalette();
        int pages = 0;
        const auto add = [&](const Page& page) {
            if (stop.stop_requested()) throw io::Failure(QObject::tr("The export was stopped."));
            if (pages++ > 0) writer.newPage();
            painter.setFont(slideFont(deck.font, kSlideSize, true));
            paintPage(painter, QRectF({}, kSlideSize), page, palette);
        };
        int done = 0;
        for (const Deck::Part& part : deck.parts) {
            const Show show = finished(part.make, stop);
            const std::vector<int>& steps = part.steps.empty() ? show.keySteps : part.steps;
            for (const int step : steps) {
                const bool asked =
                    show.predictions.contains(step) && std::ranges::binary_search(steps, step - 1);
                if (asked) {
                    add(show.pageFor(step - 1, Show::Beat::Question));
                    add(show.pageFor(step, Show::Beat::Answer));
                }
                // An answer stands for its step, but a step that was chosen, or the result, has its own page
                // too.
                if (!asked || !part.steps.empty() || step == show.lastStep) add(show.pageAt(step));
            }
            if (progress) progress(++done, static_cast<int>(deck.parts.size()));
        }
    });
}

void savePage(const QString& path, const Page& page, const QFont& font, const QPalette& palette) {
    saveFigure(path, kSlideSize, [&](QPainter& painter) {
        painter.setFont(font);
        paintPage(painter, QRectF({}, kSlideSize), page, palette);
    });
}

}  // namespace likeness::ui::slides
