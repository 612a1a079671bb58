#include <QJsonArray>

#include "app/commands.h"
#include "app/crowd_options.h"
#include "app/protocol.h"
#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/crowd/theory.h"

namespace likeness::app {
namespace {

/// The result's shape, with `itemAs` giving each item.
QJsonValue resultToJson(crowd::Problem problem, const crowd::Result& result,
                        const std::function<QJsonValue(crowd::Item)>& itemAs) {
    const auto list = [&](const crowd::Items& items) {
        QJsonArray array;
        for (const crowd::Item item : items) array << itemAs(item);
        return array;
    };
    if (problem == crowd::Problem::Max) return itemAs(result.ranking.front());
    if (problem == crowd::Problem::TopK) return list(result.ranking);
    QJsonArray groups;
    for (const crowd::Items& group : result.groups) groups << list(group);
    return groups;
}

QJsonObject doneLine(const CrowdRequest& request, const crowd::Result& result) {
    const crowd::Problem problem = request.experiment.settings.problem;
    QJsonObject line{{"type", "done"},
                     {"result", resultToJson(problem, result, [](crowd::Item item) { return item; })},
                     {"questions", static_cast<qint64>(result.questions)},
                     {"rounds", result.rounds}};
    if (!request.names.isEmpty())
        line["names"] = resultToJson(problem, result, [&](crowd::Item item) { return request.names[item]; });
    QJsonArray undecided;
    for (const auto& [first, second] : result.undecided) undecided << QJsonArray{first, second};
    if (!undecided.isEmpty()) line["undecided"] = undecided;
    return line;
}

void askOutsideCrowd(const CrowdRequest& request) {
    const auto side = [&](crowd::Item item) {
        QJsonObject object{{"item", item}};
        if (!request.names.isEmpty()) object["name"] = request.names[item];
        return object;
    };
    const QStringList sameAnswers{"yes", "no", "unsure"};
    const QStringList greaterAnswers{"left", "right", "unsure"};
    crowd::Run run(request.experiment.settings);
    while (!run.done()) {
        const crowd::Question question = run.question();
        const bool same = question.kind == crowd::QuestionKind::Same;
        const QStringList& answers = same ? sameAnswers : greaterAnswers;
        const auto reply = askOverStdio(run.answers() + 1, same ? "same" : "greater", side(question.left),
                                        side(question.right), answers);
        if (!reply)
            throw io::Failure(
                QObject::tr("The input ended at question %1, before there was a result. The same "
                            "options and answers lead back to that question.")
                    .arg(run.answers() + 1));
        run.answer(*reply == "unsure" ? crowd::Answer::Unsure : crowd::yesIf(*reply == answers.first()));
    }
    if (run.result().nobodyCouldTell())
        throw io::Failure(QObject::tr("Every answer was 'unsure', so there is no result."));
    printLine(doneLine(request, run.result()));
}

void simulateOneRun(const CrowdRequest& request) {
    const crowd::Experiment& experiment = request.experiment;
    const crowd::Settings& settings = experiment.settings;
    const crowd::Truth truth = experiment.items
                                   ? *experiment.items
                                   : crowd::Truth::generate(settings.n, experiment.population, settings.seed);
    const crowd::Result result =
        crowd::solve(settings, crowd::SimulatedCrowd(truth, experiment.crowd, settings.seed));
    const bool right = truth.accepts(settings, result);
    if (request.json) {
        QJsonObject line = doneLine(request, result);
        line["right"] = right;
        printLine(line);
        return;
    }
    for (const crowd::Items& items :
         crowd::isRanking(settings.problem) ? std::vector(1, result.ranking) : result.groups) {
        QStringList names;
        for (const crowd::Item item : items) names << request.names.value(item, QString::number(item));
        printLine(names.join(", ").toUtf8());
    }
    printLine(QObject::tr("%1 Questions: %2. Rounds: %3.")
                  .arg(right ? QObject::tr("Right.") : QObject::tr("Wrong."))
                  .arg(result.questions)
                  .arg(result.rounds)
                  .toUtf8());
}

void simulateTrials(const CrowdRequest& request) {
    const crowd::Experiment& experiment = request.experiment;
    const crowd::Settings& settings = experiment.settings;
    const crowd::TrialSummary summary = crowd::runTrials(experiment, request.trials);
    const crowd::Estimate success = summary.successRate();
    const double mean = summary.questions().value;
    const int types =
        experiment.items ? static_cast<int>(experiment.items->groups().size()) : experiment.population.types;
    const double least = crowd::lowerBound(settings, types);
    const double naive = crowd::naiveQuestions(settings, types);
    if (request.json) {
        printLine(QJsonObject{{"trials", summary.trials()},
                              {"right", summary.successes()},
                              {"success_rate", success.value},
                              {"success_interval", QJsonArray{success.low, success.high}},
                              {"mean_questions", mean},
                              {"fewest_questions", static_cast<qint64>(summary.fewestQuestions())},
                              {"most_questions", static_cast<qint64>(summary.mostQuestions())},
                              {"mean_rounds", summary.meanRounds()},
                              {"lower_bound", least},
                              {"naive_questions", naive}});
        return;
    }
    printLine(QObject::tr("success rate  %1% (%2 of %3 trials; 95% interval %4% to %5%)\n"
                          "questions     %6 on average (%7 an item), from %8 to %9\n"
                          "rounds        %10 on average\n"
                          "lower bound   %11%13\n"
                          "naive method  %12")
                  .arg(100 * success.value, 0, 'f', 1)
                  .arg(summary.successes())
                  .arg(summary.trials())
                  .arg(100 * success.low, 0, 'f', 1)
                  .arg(100 * success.high, 0, 'f', 1)
                  .arg(mean, 0, 'f', 1)
                  .arg(mean / std::max(1, settings.n), 0, 'f', 2)
                  .arg(summary.fewestQuestions())
                  .arg(summary.mostQuestions())
                  .arg(summary.meanRounds(), 0, 'f', 1)
                  .arg(least, 0, 'f', 0)
                  .arg(naive, 0, 'f', 0)
                  .arg(crowd::lowerBoundIsAsymptotic(settings) ? QObject::tr(" (asymptotic)") : QString())
                  .toUtf8());
}

}  // namespace

int runCrowd(const QStringList& arguments) {
    const CrowdRequest request = readCrowdRequest(arguments);
    if (request.stdio)
        askOutsideCrowd(request);
    else if (request.trials > 0)
        simulateTrials(request);
    else
        simulateOneRun(request);
    return 0;
}

}  // namespace likeness::app
