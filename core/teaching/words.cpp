#include "core/teaching/words.h"

#include <QObject>
#include <QRegularExpression>

#include <numeric>

#include "core/common/io/failure.h"

namespace likeness::teaching {

Prediction predictionOf(const QString& question, const QString& right, QStringList wrong,
                        const QString& reason) {
    QStringList choices = std::move(wrong) << right;
    choices.removeDuplicates();
    // The length comes first, so that numbers rise.
    std::ranges::sort(choices, {}, [](const QString& choice) { return std::pair(choice.size(), choice); });
    return {question, choices, static_cast<int>(choices.indexOf(right)), reason};
}

std::vector<int> thinned(const std::vector<int>& steps, int most) {
    if (std::ssize(steps) <= most) return steps;
    std::vector<int> kept(most);
    for (int index = 0; index < most; ++index) kept[index] = steps[index * (steps.size() - 1) / (most - 1)];
    return kept;
}

std::vector<int> everyStep(int lastStep) {
    std::vector<int> steps(lastStep + 1);
    std::iota(steps.begin(), steps.end(), 0);
    return steps;
}

std::vector<int> stepsFromText(const QString& text, int lastStep) {
    static const QRegularExpression dash(R"(\s*(?:[-–—]|\.\.+)\s*)");
    static const QRegularExpression separator(R"([,;\s]+)");
    static const QRegularExpression range(R"(^(\d{1,9})(-(\d{1,9})?)?$)");
    std::vector<bool> chosen(lastStep + 1);
    for (const QString& part : QString(text).replace(dash, "-").split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(3)   ? match.captured(3).toInt()
                         : match.hasCaptured(2) ? lastStep
                                                : first;
        if (!match.hasMatch() || first > last || last > lastStep)
            throw io::Failure(
                QObject::tr("“%1” is no step or range of steps from 0 to %2.").arg(part).arg(lastStep));
        std::fill(chosen.begin() + first, chosen.begin() + last + 1, true);
    }
    std::vector<int> steps;
    for (int step = 0; step <= lastStep; ++step)
        if (chosen[step]) steps.push_back(step);
    if (steps.empty()) throw io::Failure(QObject::tr("Give at least one step."));
    return steps;
}

QString stepsToText(const std::vector<int>& steps) {
    QStringList parts;
    for (std::size_t first = 0, last = 0; first < steps.size(); first = ++last) {
        while (last + 1 < steps.size() && steps[last + 1] == steps[last] + 1) ++last;
        parts << QString::number(steps[first]) + (last > first ? '-' + QString::number(steps[last]) : "");
    }
    return parts.join(", ");
}

}  // namespace likeness::teaching
