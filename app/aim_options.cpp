#include "app/aim_options.h"

#include <array>

namespace likeness::app {
namespace {

std::vector<std::string> kindsOf(const CommandLine& line) {
    QStringList known;
    for (const std::string& kind : people::allKinds()) known << QString::fromStdString(kind);
    std::vector<std::string> kinds;
    for (const QString& word : line.value("kinds").toLower().remove(' ').split(',')) {
        if (!known.contains(word))
            throw UsageError(QObject::tr("--kinds takes some of %1, not \"%2\".").arg(known.join(','), word));
        kinds.push_back(word.toStdString());
    }
    return kinds;
}

}  // namespace

void addAimOptions(CommandLine& line, const QString& defaultKinds) {
    line.addOptions({
        {"about",
         QObject::tr("people: who is who (default); latest: each one's newest; order: full timelines; years: "
                     "dates for the undated photos."),
         "WHAT", "people"},
        {"top", QObject::tr("With --about latest: find the K newest (default 1)."), "K", "1"},
        {"kinds",
         QObject::tr(
             "The kinds of question to ask, from same, greater, who, which, when and born (default: %1).")
             .arg(defaultKinds),
         "LIST", defaultKinds},
    });
}

people::Aim aimOf(const CommandLine& line) {
    const QStringList goals{"people", "latest", "order", "years"};
    people::Aim aim;
    aim.goal =
        std::array{people::Goal::People, people::Goal::Latest, people::Goal::Order, people::Goal::Years}.at(
            goals.indexOf(line.choice("about", goals)));
    aim.top = static_cast<int>(line.integer("top", 1, 1'000'000));
    aim.kinds = kindsOf(line);
    if (line.isSet("top") && aim.goal != people::Goal::Latest)
        throw UsageError(QObject::tr("--top goes with --about latest."));
    return aim;
}

}  // namespace likeness::app
