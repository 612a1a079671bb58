#pragma once

#include <stop_token>

#include "ui/slides/page.h"

namespace likeness::ui::slides {

/// Pages to step through: a recorded run, an explanation or an experiment. Its pictures may share a cache,
/// so only one thread at a time paints a show and its copies.
struct Show {
    /// What a step's page says: its own sentence, the prediction on the next step, or the answer to the
    /// prediction on this one.
    enum class Beat { Step, Question, Answer };

    std::function<Page(int step)> pageAt{};
    int lastStep = 0;
    /// Where a lecturer pauses, ascending from 0 to the last step.
    std::vector<int> keySteps{0};
    teaching::Predictions predictions{};
    /// Set while an experiment lacks trials: gives the same show with more of them.
    std::function<Show(const std::stop_token&)> further{};
    /// The figures behind an experiment.
    std::function<QByteArray()> csv{};
    /// A run counts its steps from 0, and anything else its pages from 1.
    bool isRun = false;

    Page pageFor(int step, Beat beat) const;
    /// "Step 3 of 27" or "Page 2 of 4".
    QString position(int step) const;
    /// The nearest key step on either side, or the end that `step` is at.
    int keyStepAfter(int step) const;
    int keyStepBefore(int step) const;
};

QString stepPosition(int step, int lastStep);

/// Does the slow part of a show, on any thread.
using ShowMaker = std::function<Show(const std::stop_token&)>;

Show showOf(std::vector<Page> pages);

/// A run whose key steps are a dozen of the `milestones`, and those around each prediction.
Show showOf(std::function<Page(int)> pageAt, int lastStep, const std::vector<int>& milestones,
            teaching::Predictions predictions);

/// With all its trials. Throws io::Failure once stopped.
Show finished(const ShowMaker& make, const std::stop_token& stop);

/// What is exported as one file.
struct Deck {
    struct Part {
        ShowMaker make;
        /// For a PDF; the key steps where empty.
        std::vector<int> steps{};
    };

    QString title;
    std::vector<Part> parts;
    QFont font;
};

/// Is told the parts that are done, and their number.
using Progress = std::function<void(int, int)>;

}  // namespace likeness::ui::slides
