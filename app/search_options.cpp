#include "app/search_options.h"

#include <QThread>

#include "app/command_line.h"

namespace likeness::app {
namespace {

// Qt's parser gives an option one value, so `--query a b` becomes `--query a --query b`.
QStringList withEachQueryFlagged(const QStringList& arguments) {
    QStringList flagged;
    bool inQueries = false;
    for (const QString& argument : arguments) {
        if (argument.startsWith(u'-'))
            inQueries = argument == "--query" || argument.startsWith("--query=");
        else if (inQueries && flagged.last() != "--query")
            flagged << "--query";
        flagged << argument;
    }
    return flagged;
}

void addSearchOptions(CommandLine& line) {
    line.addOptions({
        {"data",
         QObject::tr("The points to choose from: CSV, TSV, a whitespace table, TSPLIB, GeoJSON or .npy."),
         "FILE"},
        {"query", QObject::tr("One or more files, each a group of query points or of place names."),
         "FILE..."},
        {"columns", QObject::tr("The data's coordinates, by name or by number from 1: lon,lat or 2-33."),
         "LIST"},
        {"query-columns",
         QObject::tr("The queries' coordinates, in the order of the data's, or their column of place names."),
         "LIST"},
        {"weights", QObject::tr("The queries' weights, or none (default: a column called weight)."),
         "COLUMN"},
        {"where", QObject::tr("Keep to these candidates: country=DE, seats>20. May be repeated."),
         "CONDITION"},
        {"pin", QObject::tr("Also give the value of the point with this label. May be repeated."), "NAME"},
        {"globe", QObject::tr("Measure great circles in km (default for columns named lon and lat).")},
        {"flat", QObject::tr("Measure longitude and latitude as plain numbers.")},
        {"agg", QObject::tr("sum (default) or max of the distances."), "NAME", "sum"},
        {"phi", QObject::tr("The share of the group that counts, above 0 and at most 1 (default 1)."),
         "SHARE", "1"},
        {"method", QObject::tr("exact (default), approx, sampled or brute."), "NAME", "exact"},
        {"top", QObject::tr("exact, brute: how many answers (default 1)."), "T", "1"},
        {"budget-leaves", QObject::tr("exact: stop after this many leaves, with a proven bound."), "N"},
        {"budget-ms", QObject::tr("exact: stop after this many milliseconds, with a proven bound."), "MS"},
        {"beta", QObject::tr("approx, sampled: accept neighbours this many times too far (default 1)."),
         "FACTOR", "1"},
        {"sample", QObject::tr("sampled: theorem (default), or inverse-phi, which has no guarantee."), "NAME",
         "theorem"},
        {"epsilon", QObject::tr("sampled: what the sum's bound of 3 grows by (default 0.5)."), "E", "0.5"},
        {"lambda", QObject::tr("sampled: the chance of missing the bound (default 0.1)."), "L", "0.1"},
        {"threads", QObject::tr("brute: how many threads (default: one for each core)."), "N"},
        {"format", QObject::tr("text (default), json, csv or geojson."), "NAME", "text"},
        {"json", QObject::tr("Print one JSON object for each query file: --format json.")},
    });
    line.addSeedOption();
}

// An option that the method would ignore is more likely a mistake than a wish.
void refuseForeignOptions(const CommandLine& line, const QString& method) {
    const std::pair<const char*, QStringList> owners[] = {
        {"budget-leaves", {"exact"}}, {"budget-ms", {"exact"}}, {"beta", {"approx", "sampled"}},
        {"sample", {"sampled"}},      {"epsilon", {"sampled"}}, {"lambda", {"sampled"}},
    };
    for (const auto& [option, methods] : owners)
        if (line.isSet(option) && !methods.contains(method))
            throw UsageError(
                QObject::tr("--%1 needs --method %2.").arg(option, methods.join(QObject::tr(" or "))));
}

double numberWhere(const CommandLine& line, const QString& option, bool (*fits)(double),
                   const QString& range) {
    const double value = line.number(option);
    if (!fits(value))
        throw UsageError(QObject::tr("--%1 must be %2, not %3.").arg(option, range, line.value(option)));
    return value;
}

search::ApproximationOptions approximationOptions(const CommandLine& line, bool sampled) {
    const auto isFraction = [](double value) { return value > 0 && value < 1; };
    search::ApproximationOptions options;
    if (sampled)
        options.sampling = line.choice("sample", {"theorem", "inverse-phi"}) == "theorem"
                               ? search::Sampling::Theorem
                               : search::Sampling::InversePhi;
    options.epsilon = numberWhere(line, "epsilon", isFraction, QObject::tr("above 0 and below 1"));
    options.lambda = numberWhere(line, "lambda", isFraction, QObject::tr("above 0 and below 1"));
    options.beta = numberWhere(
        line, "beta", [](double beta) { return beta >= 1; }, QObject::tr("at least 1"));
    options.seed = line.seed();
    return options;
}

}  // namespace

SearchOptions readSearchOptions(const QStringList& arguments) {
    const QString example = "likeness search --data cafes.csv --query friends.csv --agg max --phi 0.8";
    CommandLine line(
        "search",
        QObject::tr("Finds the data point with the least sum or maximum of distances to a group of "
                    "query points, or to the nearest share of them."),
        example);
    addSearchOptions(line);
    line.read(withEachQueryFlagged(arguments), 0, 0);
    for (const QString option : {"data", "query"})
        if (!line.isSet(option))
            throw UsageError(QObject::tr("--%1 is missing. Example: %2").arg(option, example));
    if (line.values("data").size() > 1) throw UsageError(QObject::tr("--data takes one file."));
    const QString method = line.choice("method", {"exact", "approx", "sampled", "brute"});
    refuseForeignOptions(line, method);

    SearchOptions options;
    options.dataPath = line.value("data");
    options.columns = line.value("columns");
    options.queryPaths = line.values("query");
    options.queryColumns = line.value("query-columns");
    options.weights = line.value("weights");
    options.pins = line.values("pin");
    try {
        for (const QString& text : line.values("where"))
            options.conditions.push_back(explore::parseCondition(text));
    } catch (const io::Failure& failure) {
        throw UsageError("--where: " + QString::fromUtf8(failure.what()));
    }
    if (line.isSet("globe") && line.isSet("flat"))
        throw UsageError(QObject::tr("--globe and --flat exclude each other."));
    if (line.isSet("globe")) options.metric = search::Metric::Globe;
    if (line.isSet("flat")) options.metric = search::Metric::Euclidean;
    options.aggregate =
        line.choice("agg", {"sum", "max"}) == "sum" ? search::Aggregate::Sum : search::Aggregate::Max;
    options.phi = numberWhere(
        line, "phi", [](double phi) { return phi > 0 && phi <= 1; }, QObject::tr("above 0 and at most 1"));
    options.method = method == "exact"   ? SearchMethod::Exact
                     : method == "brute" ? SearchMethod::Brute
                                         : SearchMethod::Approximate;
    const QStringList formats{"text", "json", "csv", "geojson"};
    options.format = static_cast<SearchFormat>(formats.indexOf(line.choice("format", formats)));
    if (line.isSet("json") && line.isSet("format") && options.format != SearchFormat::Json)
        throw UsageError(QObject::tr("--json and --format exclude each other."));
    if (line.isSet("json")) options.format = SearchFormat::Json;
    options.listsTop = line.isSet("top");

    options.exact.top = options.brute.top = line.integer("top", 1, 1'000'000);
    if (options.exact.top > 1 && options.method == SearchMethod::Approximate)
        throw UsageError(
            QObject::tr("An approximation gives one answer; --top needs --method exact or brute."));
    if (line.isSet("budget-leaves"))
        options.exact.leafBudget = line.integer("budget-leaves", 1, 1'000'000'000);
    if (line.isSet("budget-ms"))
        options.exact.timeBudget.emplace(numberWhere(
            line, "budget-ms", [](double ms) { return ms >= 0; }, QObject::tr("at least 0")));
    options.brute.threads =
        line.isSet("threads") ? line.integer("threads", 1, 1024) : QThread::idealThreadCount();
    options.approximation = approximationOptions(line, method == "sampled");
    return options;
}

}  // namespace likeness::app
