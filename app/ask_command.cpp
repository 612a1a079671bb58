#include <QJsonArray>

#include "app/aim_options.h"
#include "app/commands.h"
#include "app/library_options.h"
#include "app/protocol.h"
#include "core/album/session/names.h"
#include "core/album/session/protocol.h"

namespace likeness::app {
namespace {

QJsonObject faceSide(const library::Catalog& catalog, people::FaceId id) {
    const library::Face& face = catalog.faces.at(id);
    return {{"photo", catalog.photos.at(face.photo).paths.first()},
            {"face", qint64(id)},
            {"box", QJsonArray{face.box.x(), face.box.y(), face.box.width(), face.box.height()}}};
}

}  // namespace

int runAsk(const QStringList& arguments) {
    CommandLine line("ask", QObject::tr("Asks about a scanned folder's faces, one JSON object a line."),
                     "likeness ask ~/Pictures --stdio --about latest");
    addLibraryOptions(line);
    line.addOptions({
        {"stdio", QObject::tr("Print questions on standard output and read answers from standard input.")},
        {"as", QObject::tr("Who is answering (default: the library's owner)."), "NAME"},
    });
    addAimOptions(line, "people", "same,greater");
    addStrategyOption(line);
    line.addSeedOption();
    line.read(arguments, 1, 1);
    if (!line.isSet("stdio"))
        throw UsageError(QObject::tr("Add --stdio, or answer in the window: likeness FOLDER"));

    people::Aim aim = aimOf(line);
    aim.strategy = strategyOf(line);
    aim.answerer = album::cleanName(line.value("as")).toStdString();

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
