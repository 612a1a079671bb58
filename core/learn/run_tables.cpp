#include "core/learn/run_tables.h"

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"

namespace likeness::lessons {

QByteArray questionsCsv(const Recording& recording) {
    const ItemSet& items = recording.items();
    io::CsvWriter csv({"question", "round", "kind", "left", "right", "answer", "wrong", "ends_vote",
                       "hands_left_or_same", "hands_right_or_different"});
    int number = 0;
    recording.forEachAnswer([&](const crowd::Answered& event, const Reply& reply) {
        const crowd::Question& question = event.question;
        const bool same = question.kind == crowd::QuestionKind::Same;
        const bool yes = event.answer == crowd::Answer::Yes;
        const bool unsure = event.answer == crowd::Answer::Unsure;
        const char* word = same ? (yes ? "yes" : "no") : (yes ? "left" : "right");
        const auto hands = [&](int count) { return event.showOfHands ? QVariant(count) : QVariant(); };
        csv.addRow({++number, question.round, same ? "same" : "greater", items.names[question.left],
                    items.names[question.right], unsure ? "unsure" : word,
                    items.hasTruth ? QVariant(!unsure && items.truth.contradicts(question, yes) ? 1 : 0)
                                   : QVariant(),
                    event.settled ? 1 : 0, hands(reply.yes), hands(reply.no)});
    });
    return csv.bytes();
}

void requireResult(const Recording& recording) {
    if (!recording.result())
        throw io::Failure(QObject::tr("There is no result until the last question is answered."));
    if (recording.result()->nobodyCouldTell())
        throw io::Failure(QObject::tr("Nobody could tell any pair, so there is no result."));
}

QByteArray resultCsv(const Recording& recording) {
    requireResult(recording);
    const crowd::Result& result = *recording.result();
    const QStringList& names = recording.items().names;
    std::vector<QStringList> undecided(names.size());
    for (const auto& [first, second] : result.undecided) {
        undecided[first] << names[second];
        undecided[second] << names[first];
    }
    const crowd::Problem problem = recording.settings().problem;
    const bool ranking = crowd::isRanking(problem);
    const bool ordered = ranking || problem == crowd::Problem::GroupTopK;
    io::CsvWriter csv({"group", "place", "name", "undecided_against"});
    int group = 0;
    for (const crowd::Items& members : ranking ? std::vector(1, result.ranking) : result.groups) {
        ++group;
        for (int place = 0; place < std::ssize(members); ++place)
            csv.addRow({ranking ? QVariant() : group, ordered ? place + 1 : QVariant(), names[members[place]],
                        undecided[members[place]].join("; ")});
    }
    return csv.bytes();
}

}  // namespace likeness::lessons
