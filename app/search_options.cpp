#include "app/search_options.h"

#include <QFileInfo>
#include <QThread>

#include <cmath>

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
         QObject::tr("The points to choose from: CSV, TSV, a whitespace table, TSPLIB, GeoJSON or .npy "
                     "(default: the world's towns)."),
         "FILE"},
        {"query", QObject::tr("One or more files, each a group of query points or of place names."),
         "FILE..."},
        {"group", QObject::tr("A group as text, in place of a file: \"London 14, Bruges, Belgium, Rome\"."),
         "PLACES"},
        {"roads", QObject::tr("Measure along the roads of an OpenStreetMap file, .osm or .osm.pbf."), "FILE"},
        {"vehicle", QObject::tr("With --roads: car (default), bicycle or foot."), "NAME", "car"},
        {"by", QObject::tr("With --roads: time in minutes (default) or distance in km."), "NAME", "time"},
        {"places",
         QObject::tr("With --roads, in place of --data: choose from its places of these kinds, such as "
                     "cafe,station,town."),
         "KINDS"},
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
        {"phi", QObject::tr("The share of the group that counts, such as 0.7 or 70% (default 1)."), "SHARE",
         "1"},
        {"method", QObject::tr("exact (default), approx, sampled or brute."), "NAME", "exact"},
        {"top", QObject::tr("exact, brute: how many answers (default 1)."), "T", "1"},
        {"apart",
         QObject::tr(
             "With --top: pass over whatever lies nearer than this to a better answer; in km on the globe."),
         "DISTANCE"},
        {"budget-leaves", QObject::tr("exact: stop after this many leaves, with a proven bound."), "N"},
        {"budget-ms", QObject::tr("exact: stop after this many milliseconds, with a proven bound."), "MS"},
        {"beta", QObject::tr("approx, sampled: accept neighbours this many times too far (default 1)."),
         "FACTOR", "1"},
        {"sample", QObject::tr("sampled: theorem (default), or inverse-phi, which has no guarantee."), "NAME",
         "theorem"},
        {"epsilon", QObject::tr("sampled: what the sum's bound of 3 grows by (default 0.5)."), "E", "0.5"},
        {"lambda", QObject::tr("sampled: the chance of missing the bound (default 0.1)."), "L", "0.1"},
        {"threads", QObject::tr("How many threads (default: one for each core)."), "N"},
        {"format", QObject::tr("text (default), json, csv or geojson."), "NAME", "text"},
        {"json", QObject::tr("Print one JSON object for each query file: --format json.")},
        {"report", QObject::tr("Also write the answers against the members, with every trip, as CSV."),
         "FILE"},
        {"figure", QObject::tr("Also draw the answers on a map, as .png or .svg."), "FILE"},
        {"title", QObject::tr("With --figure: its title."), "TEXT"},
    });
    line.addSeedOption();
}

// An option that the method would ignore is more likely a mistake than a wish.
void refuseForeignOptions(const CommandLine& line, const QString& method) {
    const std::pair<const char*, QStringList> owners[] = {
        {"budget-leaves", {"exact"}},   {"budget-ms", {"exact"}},       {"beta", {"approx", "sampled"}},
        {"sample", {"sampled"}},        {"epsilon", {"sampled"}},       {"lambda", {"sampled"}},
        {"report", {"exact", "brute"}}, {"figure", {"exact", "brute"}},
    };
    for (const auto& [option, methods] : owners)
        if (line.isSet(option) && !methods.contains(method))
            throw UsageError(
                QObject::tr("--%1 needs --method %2.").arg(option, methods.join(QObject::tr(" or "))));
    for (const auto& [option, needed] : {std::pair{"vehicle", "roads"},
                                         {"by", "roads"},
                                         {"places", "roads"},
                                         {"apart", "top"},
                                         {"title", "figure"},
                                         {"columns", "data"}})
        if (line.isSet(option) && !line.isSet(needed))
            throw UsageError(QObject::tr("--%1 needs --%2.").arg(option, needed));
    for (const auto& [option, other] : {std::pair{"globe", "flat"},
                                        {"roads", "flat"},
                                        {"places", "data"},
                                        {"roads", "beta"},
                                        {"roads", "budget-leaves"},
                                        {"roads", "budget-ms"}})
        if (line.isSet(option) && line.isSet(other))
            throw UsageError(QObject::tr("--%1 and --%2 exclude each other.").arg(option, other));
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

/// The number before `unit`, which may be left out. NaN where it is none.
double numberBefore(const QString& unit, QString text) {
    if (text.endsWith(unit, Qt::CaseInsensitive)) text.chop(unit.size());
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? number : NAN;
}

double phiOf(const CommandLine& line) {
    const QString text = line.value("phi").trimmed();
    const double phi = numberBefore("%", text) / (text.endsWith(u'%') ? 100 : 1);
    if (phi > 0 && phi <= 1) return phi;
    throw UsageError(
        QObject::tr("--phi must be above 0 and at most 1, such as 0.7 or 70%, not %1.").arg(text));
}

void readRoadOptions(const CommandLine& line, SearchOptions& options) {
    if (!line.isSet("roads")) return;
    options.roadsPath = line.value("roads");
    const QStringList vehicles{"car", "bicycle", "foot"};
    options.travel = {
        roads::kVehicles[vehicles.indexOf(line.choice("vehicle", vehicles))],
        line.choice("by", {"time", "distance"}) == "time" ? roads::Measure::Time : roads::Measure::Distance};
    options.placeKinds = line.values("places").join(u',').split(u',', Qt::SkipEmptyParts);
    if (options.approximation.sampling == search::Sampling::InversePhi)
        throw UsageError(QObject::tr("--sample inverse-phi has no bound, and is not offered with --roads."));
}

void readReportOptions(const CommandLine& line, SearchOptions& options) {
    constexpr std::size_t kMostAnswersCompared = 1000;
    if (line.isSet("apart")) {
        options.exact.apart = options.brute.apart = numberBefore("km", line.value("apart").trimmed());
        if (!(options.exact.apart >= 0))
            throw UsageError(
                QObject::tr("--apart must be a distance of at least 0, not %1.").arg(line.value("apart")));
    }
    for (const char* option : {"apart", "report", "figure"})
        if (line.isSet(option) && options.exact.top > kMostAnswersCompared)
            throw UsageError(
                QObject::tr("With --%1, --top is at most %2.").arg(option).arg(kMostAnswersCompared));
    options.reportPath = line.value("report");
    options.figurePath = line.value("figure");
    options.title = line.value("title");
    if ((line.isSet("report") || line.isSet("figure")) &&
        options.queryPaths.size() + options.typedGroups.size() > 1)
        throw UsageError(QObject::tr("--report and --figure take one group."));
    if (line.isSet("figure") &&
        !QStringList{"png", "svg"}.contains(QFileInfo(options.figurePath).suffix().toLower()))
        throw UsageError(QObject::tr("--figure takes a file that ends in .png or .svg."));
    if (line.isSet("report") && QFileInfo(options.reportPath).suffix().startsWith("xls", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("--report writes CSV, which Excel opens. Let the name end in .csv."));
    for (const QString& output : {options.reportPath, options.figurePath})
        for (const QString& input : options.queryPaths + QStringList{options.dataPath, options.roadsPath})
            if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input))
                throw UsageError(QObject::tr("%1 is read, and must not be written over.").arg(output));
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
    if (!line.isSet("query") && !line.isSet("group"))
        throw UsageError(QObject::tr("--query or --group is missing. Example: %1").arg(example));
    if (line.values("data").size() > 1) throw UsageError(QObject::tr("--data takes one file."));
    const QString method = line.choice("method", {"exact", "approx", "sampled", "brute"});
    refuseForeignOptions(line, method);

    SearchOptions options;
    options.dataPath = line.value("data");
    options.columns = line.value("columns");
    options.queryPaths = line.values("query");
    options.typedGroups = line.values("group");
    options.queryColumns = line.value("query-columns");
    options.weights = line.value("weights");
    options.pins = line.values("pin");
    try {
        for (const QString& text : line.values("where"))
            options.conditions.push_back(explore::parseCondition(text));
    } catch (const io::Failure& failure) {
        throw UsageError("--where: " + QString::fromUtf8(failure.what()));
    }
    if (line.isSet("globe") || line.isSet("roads")) options.metric = search::Metric::Globe;
    if (line.isSet("flat")) options.metric = search::Metric::Euclidean;
    options.aggregate =
        line.choice("agg", {"sum", "max"}) == "sum" ? search::Aggregate::Sum : search::Aggregate::Max;
    options.phi = phiOf(line);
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
    options.exact.threads = options.brute.threads =
        line.isSet("threads") ? line.integer("threads", 1, 1024) : QThread::idealThreadCount();
    options.approximation = approximationOptions(line, method == "sampled");
    readRoadOptions(line, options);
    readReportOptions(line, options);
    return options;
}

}  // namespace likeness::app
