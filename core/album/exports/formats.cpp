// A new format is a file with its writer, and a row here. The command line and the dialog read these tables.
#include <QObject>

#include <algorithm>

#include "core/album/exports/job.h"

namespace likeness::exports {

void writeBook(Job& job, const QString& out);
void writeCopies(Job& job, const QString& out);
void writeFolders(Job& job, const QString& out);
void writeGedcom(Job& job, const QString& out);
void writePrints(Job& job, const QString& out);
void writeSidecars(Job& job, const QString& out);
void writeWebAlbum(Job& job, const QString& out);
bool webAlbumNeedsFolder(const album::Snapshot& album, const Options& options);

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        {.name = "book",
         .title = QObject::tr("&Book"),
         .description =
             QObject::tr("A PDF to print and give: the tree, each life, and the photos with their stories"),
         .options = {&Options::restored, &Options::confirmedOnly, &Options::namedOnly, &Options::allPhotos,
                     &Options::forScreen},
         .suffix = "pdf",
         .write = writeBook,
         .hasTitle = true,
         .hasLanguage = true,
         .hasPaper = true},
        {.name = "html",
         .title = QObject::tr("&Web album"),
         .description = QObject::tr("One file to send by e-mail, which opens in any browser"),
         .options = {&Options::restored, &Options::namedOnly, &Options::confirmedOnly, &Options::solo,
                     &Options::allPhotos},
         .suffix = "html",
         .write = writeWebAlbum,
         .needsFolder = webAlbumNeedsFolder,
         .hasTitle = true,
         .hasLanguage = true},
        {.name = "copies",
         .title = QObject::tr("&Copies"),
         .description =
             QObject::tr("With names and dates inside, for Google Photos, Apple Photos or Ancestry"),
         .options = {&Options::restored, &Options::namedOnly, &Options::guessedNames,
                     &Options::estimatedYears},
         .write = writeCopies,
         .written = QObject::tr("Copies written %1: %2."),
         .nothing = QObject::tr("There is no photo to copy."),
         .hasLanguage = true},
        {.name = "gedcom",
         .title = QObject::tr("Family &tree"),
         .description = QObject::tr("As GEDCOM, with your corrections and links to the photos"),
         .options = {&Options::solo},
         .suffix = "ged",
         .write = writeGedcom},
        {.name = "folders",
         .title = QObject::tr("&Folders"),
         .description = QObject::tr("One for each person, numbered from oldest to newest"),
         .options = {&Options::restored, &Options::namedOnly, &Options::everybody, &Options::confirmedOnly,
                     &Options::solo, &Options::links, &Options::guessedNames, &Options::estimatedYears},
         .write = writeFolders,
         .written = QObject::tr("Folders written %1: %2."),
         .nothing = QObject::tr("There is nobody to export yet.")},
        {.name = "prints",
         .title = QObject::tr("&Prints"),
         .description = QObject::tr("Each print on a scanned page as a file of its own"),
         .options = {&Options::restored, &Options::guessedNames, &Options::estimatedYears},
         .write = writePrints,
         .written = QObject::tr("Prints written %1: %2."),
         .nothing = QObject::tr("No file holds several photos, so there is nothing to cut out.")},
        {.name = "xmp",
         .title = QObject::tr("&XMP sidecars"),
         .description = QObject::tr("Names, dates and captions, for digiKam, Immich and exiftool"),
         .options = {&Options::guessedNames, &Options::estimatedYears},
         .write = writeSidecars,
         .written = QObject::tr("Sidecars written %1: %2."),
         .nothing = QObject::tr("No sidecar was written: there is no name, date or caption to put in one."),
         .advice = QObject::tr(
             "digiKam reads them once “Read from sidecar files” is on (Settings, Configure digiKam, "
             "Metadata, "
             "Sidecars). Immich needs “Enable face import” (Administration, Settings, Metadata Settings)."),
         .besidePhotos = true,
         .isForPrograms = true},
        {.name = "csv",
         .title = QObject::tr("CS&V"),
         .description = QObject::tr("A table for a spreadsheet"),
         .options = {&Options::solo},
         .suffix = "csv",
         .text = toCsv,
         .isForPrograms = true},
        {.name = "json",
         .title = QObject::tr("&JSON"),
         .description = QObject::tr("Everything, for your own programs"),
         .options = {&Options::solo},
         .suffix = "json",
         .text = toJson,
         .isForPrograms = true},
    };
    return all;
}

const std::vector<Switch>& switches() {
    static const std::vector<Switch> all{
        {&Options::restored, "restored", QObject::tr("&Restore the colours of faded prints"),
         QObject::tr("restore the levels and colour of scans.")},
        {&Options::namedOnly, "named", QObject::tr("Only people with a &name"),
         QObject::tr("only the people who have a name.")},
        {&Options::everybody, "everybody", QObject::tr("Ever&ybody, also bystanders and people seen once"),
         QObject::tr("also bystanders, and unnamed people who are seen only once.")},
        {&Options::confirmedOnly, "confirmed", QObject::tr("&Only confirmed faces, and no guesses"),
         QObject::tr("leave out the guessed faces, which are otherwise marked.")},
        {&Options::solo, "solo", QObject::tr("Leave out &group photos, where a person has others"),
         QObject::tr("keep to the photos of a person alone, where there are any.")},
        {&Options::allPhotos, "all-photos", QObject::tr("&All the other photos too, with or without people"),
         QObject::tr("also the photos without any of the people.")},
        {&Options::links, "links", QObject::tr("&Links instead of copies"),
         QObject::tr("symbolic links instead of copies.")},
        {&Options::guessedNames, "guessed-names", QObject::tr("Also g&uessed names, marked as guesses"),
         QObject::tr("also the faces that only resemble a named person, marked as guesses.")},
        {&Options::estimatedYears, "estimated-years",
         QObject::tr("Also &estimated years, marked as estimates"),
         QObject::tr("also the years that were worked out, marked as estimates.")},
        {&Options::forScreen, "small", QObject::tr("A &small file to send, not sharp enough to print"),
         QObject::tr("a small file for screens, not sharp enough to print.")},
    };
    return all;
}

const Format& formatNamed(const QString& name) {
    return *std::ranges::find(formats(), name, &Format::name);
}

bool Format::takes(bool Options::*option) const {
    return std::ranges::find(options, option) != options.end();
}

}  // namespace likeness::exports
