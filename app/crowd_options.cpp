#include "app/crowd_options.h"

#include <QFileInfo>

#include "core/learn/item_file.h"
#include "core/learn/picture_folder.h"

namespace likeness::app {
namespace {

void addCrowdOptions(CommandLine& line) {
    line.addPositionalArgument("ALGORITHM", QObject::tr("max, top-k, cluster, correlated or group-top-k."));
    line.addOptions({
        {"n", QObject::tr("The items are 0 to N-1 (at most 1,000,000)."), "N"},
        {"items",
         QObject::tr(
             "The items are the rows of this table, the lines of this list or the pictures in this folder."),
         "PATH"},
        {"header",
         QObject::tr("yes or no: whether the first line of --items is a header, where it has no numbers to "
                     "show that."),
         "ANSWER"},
        {"value", QObject::tr("The column of --items with the values, by name or number from 1."), "COLUMN"},
        {"type", QObject::tr("The column of --items with the types."), "COLUMN"},
        {"k", QObject::tr("How many of the greatest, for top-k and group-top-k (default 1)."), "K", "1"},
        {"delta", QObject::tr("The allowed chance of a wrong result (default 0.1)."), "D", "0.1"},
        {"error",
         QObject::tr(
             "The errors that the algorithm may assume: constant:P, linear, exponential, value:SCALE or "
             "human. The default is --crowd, or else constant:0.2."),
         "MODEL", "constant:0.2"},
        {"spacing",
         QObject::tr("With --stdio and an error by value: the least gap between two values (default 1)."),
         "GAP", "1"},
        {"stopping", QObject::tr("How a vote ends: sequential (default), or majority as published."), "RULE",
         "sequential"},
        {"budget", QObject::tr("max and top-k: the best answer within this many questions."), "Q"},
        {"rounds", QObject::tr("max and top-k: finish within this many rounds."), "R"},
        {"stdio", QObject::tr("An outside crowd answers over standard input and output.")},
        {"trials", QObject::tr("Simulate this many runs, and print their success rate and cost."), "T"},
        {"crowd", QObject::tr("The errors of the simulated crowd (default: --error)."), "MODEL"},
        {"types", QObject::tr("How many types the simulated items have (default 5)."), "J", "5"},
        {"correlation",
         QObject::tr(
             "The share of simulated items whose type follows their value (default 1 for correlated, else "
             "0)."),
         "C"},
        {"json", QObject::tr("Print a simulation's outcome as one JSON object.")},
    });
    line.addSeedOption();
}

void refuseIdleOptions(const CommandLine& line, crowd::Problem problem) {
    const auto refuse = [&](const QStringList& options, bool idle, const QString& reason) {
        for (const QString& option : options)
            if (idle && line.isSet(option)) throw UsageError(QString("--%1 %2").arg(option, reason));
    };
    refuse({"trials", "crowd", "types", "correlation", "value", "type"}, line.isSet("stdio"),
           QObject::tr("is for a simulated crowd, so it cannot go with --stdio."));
    refuse({"types", "correlation"}, line.isSet("items"), QObject::tr("cannot go with --items."));
    refuse({"value", "type"}, !line.isSet("items"), QObject::tr("names a column of --items."));
    refuse({"header"}, !line.isSet("items"), QObject::tr("is about --items."));
    refuse({"spacing"}, !line.isSet("stdio"), QObject::tr("is for --stdio; simulated items have their own."));
    refuse({"k"}, problem == crowd::Problem::Max && line.value("k") != "1",
           QObject::tr("is for top-k and group-top-k."));
    if (line.isSet("n") == line.isSet("items")) throw UsageError(QObject::tr("Give either --n or --items."));
}

crowd::ErrorModel errorModelOption(const CommandLine& line, const QString& option, const QString& otherwise) {
    const bool borrowed = !line.isSet(option) && (line.isSet(otherwise) || option == "crowd");
    return crowd::ErrorModel::parse(line.value(borrowed ? otherwise : option).toStdString());
}

crowd::Settings crowdSettings(const CommandLine& line, crowd::Problem problem) {
    constexpr int kMostInt = std::numeric_limits<int>::max();
    crowd::Settings settings{.problem = problem, .seed = line.seed()};
    if (line.isSet("n")) settings.n = static_cast<int>(line.integer("n", 0, crowd::Settings::kMostItems));
    settings.k = static_cast<int>(line.integer("k", 1, kMostInt));
    settings.delta = line.number("delta");
    settings.error = errorModelOption(line, "error", "crowd").withSpacing(line.number("spacing"));
    if (line.choice("stopping", {"sequential", "majority"}) == "majority")
        settings.stopping = crowd::Stopping::Majority;
    if (line.isSet("budget")) settings.budget = line.integer("budget", 0, kMostInt);
    if (line.isSet("rounds")) settings.rounds = static_cast<int>(line.integer("rounds", 1, kMostInt));
    return settings;
}

QString columnNames(const tables::Table& table) {
    QStringList names;
    for (int column = 0; column < table.columnCount(); ++column) names << lessons::columnName(table, column);
    return names.join(", ");
}

std::optional<int> itemColumnOption(const CommandLine& line, const QString& option,
                                    const tables::Table& table) {
    if (!line.isSet(option)) return std::nullopt;
    if (const auto named = table.findColumn(line.value(option))) return named;
    if (const int number = line.value(option).toInt(); number >= 1 && number <= table.columnCount())
        return number - 1;
    throw UsageError(QObject::tr("%1 has no column '%2'. Its columns are: %3.")
                         .arg(line.value("items"), line.value(option), columnNames(table)));
}

/// The columns that the algorithm and its crowd need.
lessons::ItemColumns neededColumns(const CommandLine& line, const tables::Table& table,
                                   crowd::Problem problem) {
    lessons::ItemColumns columns = lessons::guessItemColumns(
        table, {{}, itemColumnOption(line, "value", table), itemColumnOption(line, "type", table)});
    const auto keepIf = [&](bool needed, std::optional<int>& column, const QString& option) {
        if (!needed) column.reset();
        if (needed && !column)
            throw io::Failure(
                QObject::tr("%1: it is not clear which column holds each item's %2. Name it with "
                            "--%2. The columns are: %3.")
                    .arg(line.value("items"), option, columnNames(table)));
    };
    keepIf(!line.isSet("stdio") && lessons::needsValues(problem), columns.value, "value");
    keepIf(!line.isSet("stdio") && !crowd::isRanking(problem), columns.type, "type");
    return columns;
}

lessons::ItemRows itemsOption(const CommandLine& line, crowd::Problem problem) {
    const QString path = line.value("items");
    const auto namesOnly = [&](lessons::ItemRows rows) {
        if (line.isSet("stdio")) return rows;
        throw io::Failure(QObject::tr("%1 gives only names, so a simulated crowd has no truth to answer "
                                      "from. Let your own crowd answer with --stdio.")
                              .arg(path));
    };
    if (QFileInfo(path).isDir()) return namesOnly({lessons::pictureFilesIn(path)});

    lessons::ItemFile file(path);
    if (line.isSet("header"))
        file.setHeader(line.choice("header", {"yes", "no"}) == "yes");
    else if (line.isSet("type") && file.table() && file.table()->findColumn(line.value("type")))
        file.setHeader(true);
    if (!file.doubtfulLine().isEmpty())
        throw io::Failure(QObject::tr("%1: it is not clear whether the first line, '%2', is a header or an "
                                      "item. Give --header yes or --header no.")
                              .arg(path, file.doubtfulLine().left(80)));
    if (file.size() > crowd::Settings::kMostItems)
        throw io::Failure(QObject::tr("%1 has more than 1,000,000 rows.").arg(path));
    return file.table() ? file.rows(neededColumns(line, *file.table(), problem)) : namesOnly(file.rows({}));
}

void readCrowdItems(const CommandLine& line, CrowdRequest& request) {
    crowd::Settings& settings = request.experiment.settings;
    const lessons::ItemRows rows = itemsOption(line, settings.problem);
    request.names = rows.names;
    settings.n = rows.size();
    if (request.stdio) return;
    request.experiment.items = rows.truthFor(settings.problem);
    settings.error = settings.error.withSpacing(request.experiment.items->spacing());
}

}  // namespace

CrowdRequest readCrowdRequest(const QStringList& arguments) try {
    CommandLine line(
        "crowd",
        QObject::tr("Runs a crowd algorithm. With neither --stdio nor --trials, it simulates one "
                    "run and prints the result."),
        "likeness crowd max --n 1024 --error linear --trials 1000");
    addCrowdOptions(line);
    line.read(arguments, 1, 1);
    const QString name = line.positionalArguments().first();
    const auto problem = crowd::problemNamed(name.toLower().toStdString());
    if (!problem)
        throw UsageError(
            QObject::tr("'%1' is no algorithm. Give max, top-k, cluster, correlated or group-top-k.")
                .arg(name));
    refuseIdleOptions(line, *problem);

    CrowdRequest request;
    request.stdio = line.isSet("stdio");
    request.json = line.isSet("json");
    if (line.isSet("trials")) request.trials = static_cast<int>(line.integer("trials", 1, 10'000'000));
    crowd::Experiment& experiment = request.experiment;
    experiment.settings = crowdSettings(line, *problem);
    experiment.crowd = errorModelOption(line, "crowd", "error");
    experiment.population.types = static_cast<int>(line.integer("types", 1, crowd::Settings::kMostItems));
    if (*problem == crowd::Problem::Correlated) experiment.population.correlation = 1;
    if (line.isSet("correlation")) experiment.population.correlation = line.number("correlation");
    if (experiment.population.correlation < 0 || experiment.population.correlation > 1)
        throw UsageError(QObject::tr("--correlation takes a number from 0 to 1."));
    if (line.isSet("items")) readCrowdItems(line, request);
    if (*problem == crowd::Problem::Max && experiment.settings.n == 0)
        throw UsageError(QObject::tr("There is no maximum of no items. Give an --n of 1 or more."));
    experiment.settings.validate();
    return request;
} catch (const std::invalid_argument& error) {
    throw UsageError(QString::fromUtf8(error.what()));
}

}  // namespace likeness::app
