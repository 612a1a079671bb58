#include "core/learn/measured_errors.h"

#include <bit>

namespace likeness::lessons {

MeasuredErrors measureErrors(const Recording& recording) {
    MeasuredErrors measured;
    if (!recording.items().hasTruth) return measured;
    const crowd::Truth& truth = recording.items().truth;
    measured.byGap.resize(std::bit_width(static_cast<unsigned>(truth.size())) + 1);
    recording.forEachAnswer([&](const crowd::Answered& event, const Reply& reply) {
        const crowd::Question& question = event.question;
        const bool yesIsWrong = truth.contradicts(question, true);
        if (!yesIsWrong && !truth.contradicts(question, false)) return;
        const int gap = std::abs(truth.rank(question.left) - truth.rank(question.right));
        MeasuredErrors::Count& count = question.kind == crowd::QuestionKind::Same
                                           ? measured.ofTypes
                                           : measured.byGap[std::bit_width(static_cast<unsigned>(gap - 1))];
        count.answers += reply.yes + reply.no;
        count.wrong += yesIsWrong ? reply.yes : reply.no;
        count.gapSum += gap * static_cast<double>(reply.yes + reply.no);
    });
    std::erase_if(measured.byGap, [](const MeasuredErrors::Count& count) { return count.answers == 0; });
    return measured;
}

}  // namespace likeness::lessons
