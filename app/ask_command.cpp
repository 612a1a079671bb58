#include <QJsonArray>

#include "app/commands.h"
#include "app/library_options.h"
#include "app/protocol.h"
#include "core/album/session/protocol.h"

namespace likeness::app {
namespace {

QJsonObject faceSide(const library::Catalog& catalog, people::FaceId id) {
    const library::Face& face = catalog.faces.at(id);
    return {{"photo", catalog.photos.at(face.photo).paths.first()},
            {"face", qint64(id)},
            {"box", QJsonArray{face.box.x(), face.box.y(), face.box.width(), face.box.height()}}};
}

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

int runAsk(const QStringList& arguments) {
    CommandLine line("ask", QObject::tr("Asks about a scanned folder's faces, one JSON object a line."),
                     "likeness ask ~/Pictures --stdio --about latest");
    addLibraryOptions(line);
    line.addOptions({
        {"stdio", QObject::tr("Print questions on standard output and read answers from standard input.")},
        {"about",
         QObject::tr("people: who is who (default); latest: each one's newest; order: full timelines; years: "
                     "dates for the undated photos."),
         "WHAT", "people"},
        {"top", QObject::tr("With --about latest: find the K newest (default 1)."), "K", "1"},
        {"kinds",
         QObject::tr("The kinds of question to ask, from same, greater, who, which, when and born (default: "
                     "same,greater)."),
         "LIST", "same,greater"},
        {"as", QObject::tr("Who is answering (default: the library's owner)."), "NAME"},
    });
    addStrategyOption(line);
    line.addSeedOption();
    line.read(arguments, 1, 1);
    if (!line.isSet("stdio"))
        throw UsageError(QObject::tr("Add --stdio, or answer in the window: likeness FOLDER"));

    const QStringList goals{"people", "latest", "order", "years"};
    people::Aim aim;
    aim.goal =
        std::array{people::Goal::People, people::Goal::Latest, people::Goal::Order, people::Goal::Years}.at(
            goals.indexOf(line.choice("about", goals)));
    aim.top = static_cast<int>(line.integer("top", 1, 1'000'000));
    aim.strategy = strategyOf(line);
    aim.kinds = kindsOf(line);
    aim.answerer = line.value("as").simplified().normalized(QString::NormalizationForm_C).toStdString();
    if (line.isSet("top") && aim.goal != people::Goal::Latest)
        throw UsageError(QObject::tr("--top goes with --about latest."));

    const auto album = openAlbum(line, album::Album::Access::Answer, line.seed());
    album::Session& session = album->session();
    const auto side = [&](people::FaceId face) { return faceSide(album->catalog(), face); };
    while (const auto question = session.next(aim)) {
        const auto accept = [&](const QJsonObject& reply) {
            session.answer(question->id, album::answerFrom(reply, *question));
        };
        if (!askOverStdio(album::questionJson(*question, side), accept)) return 0;
        album->refresh();
    }
    printLine(QJsonObject{{"type", "done"}});
    return 0;
}

}  // namespace likeness::app
