#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/commands.h"
#include "app/library_options.h"

namespace likeness::app {
namespace {

QJsonObject treePersonJson(const people::FamilyTree& tree, const people::TreePerson& person) {
    const auto idsOf = [&](const std::vector<int>& places) {
        QJsonArray ids;
        for (const int place : places) ids << QString::fromStdString(tree[place].treeId);
        return ids;
    };
    const auto dateOf = [](const std::optional<people::DateRange>& date) {
        return date ? QJsonValue(QString::fromStdString(date->text())) : QJsonValue();
    };
    QJsonArray otherNames;
    for (const std::string& name : person.otherNames) otherNames << QString::fromStdString(name);
    return {{"id", QString::fromStdString(person.treeId)},
            {"name", QString::fromStdString(person.name)},
            {"otherNames", otherNames},
            {"birthDate", dateOf(person.born)},
            {"deathDate", dateOf(person.died)},
            {"parents", idsOf(person.parents)},
            {"partners", idsOf(person.partners)}};
}

void printTree(const people::FamilyTree& tree) {
    QByteArrayList lines;
    for (const people::TreePerson& person : tree)
        lines << '\n' + QJsonDocument(treePersonJson(tree, person)).toJson(QJsonDocument::Compact);
    printLine(QByteArray("{\"people\":[" + lines.join(',') + "]}"));
}

}  // namespace

int runTree(const QStringList& arguments) {
    CommandLine line("tree",
                     QObject::tr("Prints the family tree of FOLDER's library as JSON, or imports one."),
                     "likeness tree ~/Pictures --import family.ged");
    addLibraryOptions(line);
    line.addOptions({
        {"import", QObject::tr("Take in a GEDCOM file, in place of an earlier one. No answer is lost."),
         "FILE"},
        {"remove", QObject::tr("Take the tree out of the library. Names and answers stay.")},
    });
    line.read(arguments, 1, 1);
    if (line.isSet("import") && line.isSet("remove"))
        throw UsageError(QObject::tr("--import and --remove do not go together."));
    if (line.values("import").size() > 1) throw UsageError(QObject::tr("A library has one tree."));

    if (line.isSet("import")) {
        album::TreeFile file = album::TreeFile::read(line.value("import"));
        const QStringList leftOut = file.leftOut;
        const auto album = openAlbum(line, album::Album::Access::Answer);
        album->importTree(std::move(file));
        for (const QString& remark : leftOut) printMessage(QObject::tr("Left out. %1").arg(remark));
        printMessage(QObject::tr("People in the tree: %L1.").arg(album->tree().size()));
    } else if (line.isSet("remove")) {
        openAlbum(line, album::Album::Access::Answer)->removeTree();
    } else {
        printTree(openAlbum(line, album::Album::Access::Read)->tree().people());
    }
    return 0;
}

}  // namespace likeness::app
