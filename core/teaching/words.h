#pragma once

#include <QStringList>

#include <map>
#include <vector>

/// The words of a lesson, whichever algorithm it teaches. Text that is called marked may hold $formulas$ and
/// `code`; see formula.h.
namespace likeness::teaching {

/// A theorem, a step of a derivation or a point on a slide.
struct Statement {
    QString heading;
    /// Marked.
    QString text;

    bool operator==(const Statement&) const = default;
};

struct CodeLine {
    int indent;
    /// Marked.
    QString text;
};

/// The first row names the columns.
using Table = std::vector<QStringList>;

/// A question on what a run does next.
struct Prediction {
    QString question;
    QStringList choices;
    int right;
    QString reason;
};
/// By the step that reveals the answer.
using Predictions = std::map<int, Prediction>;

/// Offers `right` among the `wrong` answers, each once. They are sorted, so their order gives nothing away.
Prediction predictionOf(const QString& question, const QString& right, QStringList wrong,
                        const QString& reason);

/// At most `most` of the steps, evenly spread, with the first and the last.
std::vector<int> thinned(const std::vector<int>& steps, int most);

/// 0 to `lastStep`.
std::vector<int> everyStep(int lastStep);

/// Reads a list such as "0-3, 8 12–" as ascending steps. Throws io::Failure, which names the part at fault.
std::vector<int> stepsFromText(const QString& text, int lastStep);
QString stepsToText(const std::vector<int>& steps);

}  // namespace likeness::teaching
