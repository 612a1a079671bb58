// Prints each crowd algorithm's success rate and cost as a Markdown table: bench_crowd [TRIALS]

#include <cstdio>
#include <cstdlib>
#include <string>

#include "core/crowd/theory.h"
#include "core/crowd/trials.h"

using namespace likeness::crowd;

namespace {

void printRow(const std::string& name, Settings settings, const char* model, int trials,
              const Population& population = {}) {
    settings.error = ErrorModel::parse(model);
    const TrialSummary summary = runTrials({settings, settings.error, population}, trials);
    const double n = settings.n;
    std::printf("| %s | %d | %s | %.1f%% | %.2f | %.2f | %.1f | %.0f |\n", name.c_str(), settings.n, model,
                100 * summary.successRate().value, summary.questions().value / n,
                lowerBound(settings, population.types) / n, naiveQuestions(settings, population.types) / n,
                summary.meanRounds());
    std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) {
    const int trials = argc > 1 ? std::atoi(argv[1]) : 1000;
    std::puts("| algorithm | n | crowd | right | questions / n | lower bound / n | naive / n | rounds |");
    std::puts("| --- | ---: | --- | ---: | ---: | ---: | ---: | ---: |");
    const char* noisy = "constant:0.2";
    for (const char* model : {"constant:0", noisy, "linear", "exponential", "value:3", "human"})
        printRow("max", {.n = 1024}, model, trials);
    printRow("max, fixed majority", {.n = 1024, .stopping = Stopping::Majority}, noisy, trials);
    for (const int budget : {2, 4})
        printRow("max, budget " + std::to_string(budget) + "n", {.n = 1024, .budget = budget * 1024}, noisy,
                 trials);
    for (const int rounds : {2, 4})
        printRow("max in " + std::to_string(rounds) + " rounds", {.n = 1024, .rounds = rounds}, noisy,
                 trials);
    for (const char* model : {noisy, "linear", "exponential"})
        printRow("top-5", {.problem = Problem::TopK, .n = 1024, .k = 5}, model, trials);
    for (const char* model : {"constant:0", noisy})
        printRow("sort", {.problem = Problem::TopK, .n = 256, .k = 256}, model, trials);
    printRow("cluster, J = 8", {.problem = Problem::Cluster, .n = 256}, noisy, trials, {8});
    const Settings correlated{.problem = Problem::Correlated, .n = 256};
    printRow("correlated, J = 8", correlated, noisy, trials, {8, 1});
    printRow("correlated, J = 8, 20% strays", correlated, noisy, trials, {8, 0.8});
    printRow("group top-3, J = 8", {.problem = Problem::GroupTopK, .n = 256, .k = 3}, noisy, trials, {8});
    printRow("cluster, J = 256", {.problem = Problem::Cluster, .n = 4096}, "constant:0", trials, {256, 1});
    printRow("correlated, J = 256", {.problem = Problem::Correlated, .n = 4096}, "constant:0", trials,
             {256, 1});
}
