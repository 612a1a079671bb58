#include <QCoreApplication>

#include "app/aim_options.h"
#include "app/commands.h"
#include "app/library_options.h"
#include "core/guests/family/party.h"
#include "core/guests/server/invitation.h"

namespace likeness::app {

int runServe(const QStringList& arguments) {
    CommandLine line("serve", QObject::tr("Lets guests answer from their phones, until you press Ctrl+C."),
                     "likeness serve ~/Pictures --listen 192.168.1.20");
    addLibraryOptions(line);
    line.addOptions({
        {"listen",
         QObject::tr(
             "This computer's address on the guests' network (default: 127.0.0.1, for no other device)."),
         "ADDRESS", "127.0.0.1"},
        {"port",
         QObject::tr("The port (default: %1, or a free one if that is taken).").arg(guests::kUsualPort), "N",
         "0"},
    });
    addAimOptions(line, "everything", "same,greater,who,which,when,born");
    line.addSeedOption();
    line.read(arguments, 1, 1);
    const people::Aim aim = aimOf(line);
    const auto port = static_cast<quint16>(line.integer("port", 0, 65'535));
    const QList<quint16> ports = line.isSet("port") ? QList{port} : QList<quint16>{guests::kUsualPort, 0};
    const QHostAddress address(line.value("listen"));
    if (address.isNull())
        throw UsageError(QObject::tr("--listen takes an address such as 192.168.1.20, not \"%1\".")
                             .arg(line.value("listen")));

    const auto album = openAlbum(line, album::Album::Access::Answer, line.seed());
    QObject jobs;
    const auto onAlbum = [&](const guests::Party::AlbumJob& job) {
        const auto run = [&album, job] {
            try {
                album->refresh();
            } catch (const std::exception& error) {
                printMessage(QString::fromUtf8(error.what()));
            }
            job(*album);
        };
        QMetaObject::invokeMethod(&jobs, run, Qt::QueuedConnection);
    };
    guests::Party party(
        {{aim}, libraryFileOf(line), QCoreApplication::applicationFilePath(), onAlbum, printMessage});
    guests::Invitation invitation(party, {address, ports, guests::answererNames(*album->engine().result())});
    if (!address.isLoopback())
        printMessage(
            QObject::tr("Pictures and answers cross the network unencrypted. Use one that you trust."));
    printLine(QJsonObject{{"type", "ready"}, {"url", invitation.url()}});
    return QCoreApplication::exec();
}

}  // namespace likeness::app
