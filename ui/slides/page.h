#pragma once

#include <functional>

#include "core/teaching/words.h"
#include "ui/common/plot.h"
#include "ui/slides/sheet.h"

namespace likeness::ui::slides {

/// Paints into an area, in the painter's font.
using Picture = std::function<void(QPainter&, const QRectF&, const QPalette&)>;

/// A bar beside the others, whose longest fills the width.
struct Counter {
    QString name;
    double value;
    QString text;
};

/// An entry of the key to a picture.
struct Sign {
    QString sign;
    Ink ink;
    QString meaning;
};

/// What one screen says, apart from its layout. The window, the PDF and the web page each lay it out.
///
/// With statements it is an explanation, with the picture, or the first plot and the table, at their left.
/// Otherwise it is a step of a run if it has a picture, and else an experiment.
struct Page {
    QString title{};
    /// Marked.
    QString summary{};
    /// The settings, for those who see the page without its controls.
    QString footer{};
    Picture picture{};
    std::vector<Plot> plots{};
    teaching::Table table{};
    std::vector<teaching::Statement> statements{};

    // A step's strip under the picture.
    QString sentence{};
    /// Good and Bad also put a tick or a cross before the sentence.
    Ink verdict = Ink::Quiet;
    /// Square pictures of what the sentence is about.
    std::vector<Picture> subjects{};

    // A step's margin.
    std::vector<teaching::CodeLine> code{};
    int currentLine = -1;
    /// The published result that the run is an instance of.
    teaching::Statement claim{};
    std::vector<Sign> key{};
    /// The first is the run's own.
    std::vector<Counter> counters{};
    /// One or two counts without a bar.
    QStringList tallies{};

    /// For a screen reader.
    QString spoken() const;
    /// These put the question, or its answer, in place of the sentence.
    void ask(const teaching::Prediction& prediction);
    void reveal(const teaching::Prediction& prediction);
};

/// In the painter's font. A plot under `pointer` shows its values.
void paintPage(QPainter& painter, const QRectF& area, const Page& page, const QPalette& palette,
               std::optional<QPointF> pointer = {});

}  // namespace likeness::ui::slides
