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

void addAimOptions(CommandLine& line, const QString& defaultGoal, const QString& defaultKinds) {
    line.addOptions({
        {"about",
         QObject::tr("everything: whatever is worth most; people: who is who; latest: each one's newest; "
                     "order: full timelines; years: dates for the undated photos (default: %1).")
             .arg(defaultGoal),
         "WHAT", defaultGoal},
        {"top", QObject::tr("With --about latest: find the K newest (default 1)."), "K", "1"},
        {"kinds",
         QObject::tr("The kinds of question to ask, from same, greater, who, which, when and born (default: "
                     "%1, or all with --about everything).")
             .arg(defaultKinds),
         "LIST", defaultKinds},
    });
}

people::Aim aimOf(const CommandLine& line) {
    const QStringList goals{"people", "latest", "order", "years", "everything"};  // in the order of Goal
    people::Aim aim;
    aim.goal = static_cast<people::Goal>(goals.indexOf(line.choice("about", goals)));
    aim.top = static_cast<int>(line.integer("top", 1, 1'000'000));
    aim.kinds =
        aim.goal == people::Goal::Everything && !line.isSet("kinds") ? people::allKinds() : kindsOf(line);
    if (line.isSet("top") && aim.goal != people::Goal::Latest)
        throw UsageError(QObject::tr("--top goes with --about latest."));
    return aim;
}

}  // namespace likeness::app
