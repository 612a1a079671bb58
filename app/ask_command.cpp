#include <QJsonArray>

#include "app/commands.h"
#include "app/library_options.h"
#include "app/protocol.h"

namespace likeness::app {
namespace {

QJsonObject faceSide(const library::Catalog& catalog, people::FaceId id) {
    const library::Face& face = catalog.faces.at(id);
    return {{"photo", catalog.photos.at(face.photo).paths.first()},
            {"face", qint64(id)},
            {"box", QJsonArray{face.box.x(), face.box.y(), face.box.width(), face.box.height()}}};
}

std::optional<people::Answer> askAboutFaces(const album::Album& album, const people::Question& question) {
    using enum people::Answer;
    const bool same = question.kind == people::QuestionKind::Same;
    const QStringList words{same ? "yes" : "left", same ? "no" : "right", "unsure", "ignore-left",
                            "ignore-right"};
    const std::array meanings{same ? Yes : Left, same ? No : Right, Unsure, IgnoreLeft, IgnoreRight};
    const auto word =
        askOverStdio(album.answers() + 1, same ? "same" : "greater", faceSide(album.catalog(), question.left),
                     faceSide(album.catalog(), question.right), words);
    return word ? std::optional(meanings.at(words.indexOf(*word))) : std::nullopt;
}

}  // namespace

int runAsk(const QStringList& arguments) {
    CommandLine line("ask", QObject::tr("Asks about a scanned folder's faces, one JSON object a line."),
                     "likeness ask ~/Pictures --stdio --about latest");
    addLibraryOptions(line);
    line.addOptions({
        {"stdio", QObject::tr("Print questions on standard output and read answers from standard input.")},
        {"about",
         QObject::tr("people: who is who (default); latest: each one's newest; order: full timelines."),
         "WHAT", "people"},
        {"top", QObject::tr("With --about latest: find the K newest (default 1)."), "K", "1"},
    });
    addStrategyOption(line);
    line.addSeedOption();
    line.read(arguments, 1, 1);
    if (!line.isSet("stdio"))
        throw UsageError(QObject::tr("Add --stdio, or answer in the window: likeness FOLDER"));

    const QStringList goals{"people", "latest", "order"};
    people::Aim aim;
    aim.goal = std::array{people::Goal::People, people::Goal::Latest, people::Goal::Order}.at(
        goals.indexOf(line.choice("about", goals)));
    aim.top = static_cast<int>(line.integer("top", 1, 1'000'000));
    aim.strategy = strategyOf(line);
    if (line.isSet("top") && aim.goal != people::Goal::Latest)
        throw UsageError(QObject::tr("--top goes with --about latest."));

    const auto album = openAlbum(line, album::Album::Access::Answer, line.seed());
    while (const auto question = album->engine().next(aim)) {
        const auto answer = askAboutFaces(*album, *question);
        if (!answer) return 0;
        album->answer(*question, *answer);
        album->refresh();
    }
    printLine(QJsonObject{{"type", "done"}});
    return 0;
}

}  // namespace likeness::app
