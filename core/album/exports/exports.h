#pragma once

#include <functional>
#include <stop_token>

#include "core/album/session/snapshot.h"
#include "core/common/languages/language.h"

namespace likeness::exports {

enum class Paper { A4, Letter };

/// switches() says what most of these mean.
struct Options {
    bool solo = false;
    bool namedOnly = false;
    bool everybody = false;
    bool links = false;
    bool forSpreadsheet = false;  ///< CSV: start with a byte-order mark.
    bool guessedNames = false;
    bool estimatedYears = false;
    bool confirmedOnly = false;
    bool allPhotos = false;
    bool restored = false;
    bool forScreen = false;
    bool replace = false;  ///< The user wants the file replaced, although it is not an export as we left it.
    QString workerProgram = {};                   ///< It decodes the photos, as in library::ScanOptions.
    std::vector<people::PersonId> people = {};    ///< Only their photos; empty for everybody's.
    std::optional<people::DateRange> years = {};  ///< Only the photos that are likeliest to be of these.
    QString title = {};                           ///< See titleOf().
    languages::Language language = {};
    Paper paper = Paper::A4;
};

/// The one that was given, or else "Our family album".
QString titleOf(const Options& options);
/// The one that is sold where the user lives.
Paper usualPaper();
/// Everybody who has this name, in any spelling, or this id.
std::vector<people::PersonId> peopleCalled(const album::Snapshot& album, const QString& name);

/// An option as the command line and the dialog offer it.
struct Switch {
    bool Options::*option;
    QString name;   ///< after "--"
    QString label;  ///< in the dialog, with its shortcut
    QString help;
};

struct Job;

/// A row of the table in formats.cpp.
struct Format {
    QString name;  ///< after --format
    QString title;
    QString description;
    std::vector<bool Options::*> options;  ///< those that apply
    QString suffix = {};                   ///< of the file that it writes; empty where it fills a folder
    /// It has one of these two. A text can also be printed.
    QByteArray (*text)(const album::Snapshot&, const Options&) = nullptr;
    void (*write)(Job&, const QString& out) = nullptr;
    QString written = {};       ///< for a folder: the outcome, from the place (%1) and the count (%2)
    QString nothing = {};       ///< the outcome where there was nothing to write
    QString advice = {};        ///< what the user must do for the export to be of use
    bool besidePhotos = false;  ///< it goes there unless it is given a place
    /// Whether this album is too large for one file, so that the user should choose a folder.
    bool (*needsFolder)(const album::Snapshot&, const Options&) = nullptr;
    bool hasTitle = false;
    bool hasLanguage = false;
    bool hasPaper = false;
    bool isForPrograms = false;  ///< rather than for the family; the dialog lists it apart

    bool takes(bool Options::*option) const;
};

const std::vector<Format>& formats();
const std::vector<Switch>& switches();
/// The format must exist.
const Format& formatNamed(const QString& name);

struct Summary {
    int written = 0;                        ///< Files, or people's folders.
    int unchanged = 0;                      ///< Those that an earlier export had left just so.
    int missing = 0;                        ///< Photos whose file is gone.
    std::vector<library::Skipped> refused;  ///< Files that were not read or not written, and why.
    bool stopped = false;
    QString file;          ///< The one to open, if there is one.
    QString folderOfFile;  ///< A folder that must travel with that file.
};

using Progress = std::function<void(int done, int total)>;

/// Writes the file or fills the folder `out`. Nothing but sidecars is ever written into a photo folder. A
/// failure, a stop or a kill leaves no file or person's folder half written. It blocks, may run on any
/// thread, and throws io::Failure.
Summary write(const album::Snapshot& album, const Format& format, const QString& out,
              const Options& options = {}, const Progress& progress = {}, const std::stop_token& stop = {});

/// What happened, in a sentence or two for the user.
QString describe(const Summary& summary, const Format& format, const QString& out);
/// A line for each of the first `most` files that were left out.
QStringList describeRefusals(const Summary& summary, std::size_t most);

QByteArray toJson(const album::Snapshot& album, const Options& options = {});
QByteArray toCsv(const album::Snapshot& album, const Options& options = {});

}  // namespace likeness::exports
