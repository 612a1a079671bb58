#include "core/learn/wording.h"

#include "core/learn/lesson_text.h"

namespace likeness::lessons {

QString describe(const crowd::ErrorModel& model) {
    using enum crowd::ErrorModel::Kind;
    switch (model.kind()) {
        case Constant:
            return model.parameter() == 0 ? QObject::tr("no errors")
                                          : QObject::tr("%L1% errors").arg(100 * model.parameter());
        case Linear:
            return QObject::tr("linear errors");
        case Exponential:
            return QObject::tr("exponential errors");
        case ValueGap:
            return QObject::tr("errors by the gap in value, scale %L1 †").arg(model.parameter());
        default:
            return QObject::tr("human errors †");
    }
}

QString describe(const crowd::VoteRule& rule) {
    if (rule.lead == 1) return QObject::tr("ask once");
    if (rule.stopping == crowd::Stopping::Majority) return QObject::tr("best of %1").arg(rule.mostAnswers);
    return QObject::tr("lead by %1").arg(rule.lead);
}

QString wordingOf(const crowd::Question& question, const ItemSet& items) {
    const bool same = question.kind == crowd::QuestionKind::Same;
    if (items.style == ItemStyle::Faces)
        return same ? QObject::tr("Same person?") : QObject::tr("Who looks older?");
    if (items.style == ItemStyle::Hotels)
        return same ? QObject::tr("Same class of hotel?") : QObject::tr("Which costs more?");
    if (same) return QObject::tr("Same type?");
    if (!items.hasTruth) return QObject::tr("Which ranks higher?");
    return items.valueName.isEmpty() ? QObject::tr("Which is greater?")
                                     : QObject::tr("%1: which is greater?")
                                           .arg(items.valueName.left(1).toUpper() + items.valueName.mid(1));
}

QString describeSettings(const Scene& scene, const ItemSet& items, bool truthShown) {
    const crowd::Settings& settings = scene.settings;
    QStringList parts{QObject::tr("n = %L1").arg(items.size())};
    if (settings.problem == crowd::Problem::TopK || settings.problem == crowd::Problem::GroupTopK)
        parts << QObject::tr("k = %L1").arg(settings.k);
    if (items.hasTypes && truthShown) parts << QObject::tr("J = %L1").arg(items.typeCount);
    if (settings.problem == crowd::Problem::Correlated && scene.generatesItems())
        parts << QObject::tr("correlation %L1%").arg(qRound(scene.population.correlation * 100));
    parts << (settings.budget ? QObject::tr("budget %L1").arg(*settings.budget)
                              : QObject::tr("δ = %L1").arg(settings.delta));
    if (settings.rounds) parts << QObject::tr("rounds ≤ %L1").arg(*settings.rounds);
    parts << QObject::tr("assumes %1").arg(describe(settings.error));
    if (scene.answers)
        parts << QObject::tr("the class answers");
    else if (scene.crowd)
        parts << QObject::tr("the crowd has %1").arg(describe(*scene.crowd));
    const bool majorities = settings.stopping == crowd::Stopping::Majority || settings.rounds;
    if (settings.error != crowd::ErrorModel())
        parts << (majorities ? QObject::tr("fixed majorities") : QObject::tr("sequential votes †"));
    parts << QObject::tr("seed %1").arg(settings.seed);
    return parts.join("  ·  ");
}

QString namesOf(const crowd::Items& list, const ItemSet& items) {
    QStringList names;
    for (const crowd::Item item : list) names << items.names[item];
    return names.join(", ");
}

QString algorithmName(const crowd::Settings& settings) {
    const std::array<QString, kLessonCount> names{
        QObject::tr("Algorithm 1"), QObject::tr("top-k tournament"),    QObject::tr("Algorithm 2"),
        QObject::tr("Algorithm 3"), QObject::tr("top of each cluster"), QObject::tr("tournament on a budget"),
        QObject::tr("heats")};
    return names[static_cast<int>(Scene{settings}.lesson())];
}

QString summaryOf(const Recording& recording) {
    const Scene& scene = recording.scene();
    if (!scene.note.isEmpty()) return scene.note;
    if (scene.answers && recording.result() && recording.items().hasTruth &&
        recording.result()->questions > 0)
        return QObject::tr("The class has finished. T shows the truth, and W how often the class erred.");
    const auto* drawn = std::get_if<crowd::TournamentDrawn>(recording.eventAt(0));
    if (scene.lesson() != Lesson::Max || !drawn) return textOf(scene.lesson()).summary;

    const crowd::ErrorModel& error = recording.settings().error;
    const bool constant = error.kind() == crowd::ErrorModel::Kind::Constant;
    const int lower = drawn->plan.lowerLevels();
    if (error.valueError(1) == 0)
        return QObject::tr("A crowd that never errs is asked once a match: $n − 1$ questions.");
    if (lower == std::ssize(drawn->plan.levels))
        return QObject::tr("Errors are rare enough for this δ that no match needs a vote.");
    if (constant)
        return lower == 0 ? QObject::tr(
                                "Under a constant error a weak rival upsets the maximum as often as a close "
                                "one, so even the first matches need a vote.")
                          : QObject::tr(
                                "Under a constant error every level is as risky. δ allows one answer on only "
                                "some, and the lowest have the most matches.");
    if (lower == 0)
        return QObject::tr(
            "Among so few items even a first rival may be close, so the first matches need a vote. Raise n "
            "or δ to see X-trees.");
    return textOf(Lesson::Max).summary;
}

}  // namespace likeness::lessons
