#include "core/album/session/tree_file.h"

#include <QDateTime>
#include <QDir>

#include <unordered_set>

#include "core/album/gedcom/broken_file.h"
#include "core/album/gedcom/encodings.h"
#include "core/album/gedcom/reader.h"
#include "core/album/session/names.h"
#include "core/common/io/files.h"

namespace likeness::album {
namespace {

void addFolded(std::vector<std::string>& folded, const QString& name) {
    std::string text = foldedName(name).toStdString();
    if (!text.empty() && std::ranges::count(folded, text) == 0) folded.push_back(std::move(text));
}

TreeEntry entryOf(const gedcom::Individual& individual) {
    TreeEntry entry{{{}, individual.id, individual.names.name.toStdString()}, individual.uid};
    for (const QString& name : individual.names.others) entry.otherNames.push_back(name.toStdString());
    if (foldedName(individual.names.name).isEmpty()) entry.foldedNames.emplace_back("?");
    for (const QString& name : individual.names.inFull) addFolded(entry.foldedNames, name);
    for (const QString& name : individual.names.callNames) addFolded(entry.callNames, name);
    entry.sex = individual.sex;
    entry.born = individual.born;
    entry.died = individual.died;
    entry.parents = individual.parents;
    entry.partners = individual.partners;
    entry.spouses = individual.spouses;
    return entry;
}

/// Most trees list a wife under her birth name alone, and the family writes her under her husband's. The tree
/// does not say that she took it, so it is never shown, and never competes with a name that somebody has.
void addLikelyMarriedNames(const std::vector<gedcom::Individual>& individuals, TreeEntries& people) {
    constexpr std::size_t kMostMarriages = 8;
    std::unordered_set<std::string> borne;
    for (const TreeEntry& person : people) borne.insert(person.foldedNames.begin(), person.foldedNames.end());
    for (std::size_t place = 0; place < people.size(); ++place) {
        const gedcom::Individual& wife = individuals[place];
        if (wife.sex != people::Sex::Female || wife.spouses.size() > kMostMarriages) continue;
        for (const int spouse : wife.spouses) {
            const gedcom::Individual& husband = individuals[spouse];
            if (husband.sex != people::Sex::Male || husband.names.surnames.isEmpty()) continue;
            for (const QString& callName : wife.names.callNames)
                if (const QString name = callName + ' ' + husband.names.surnames.first();
                    !borne.contains(foldedName(name).toStdString()))
                    addFolded(people[place].foldedNames, name);
        }
    }
}

}  // namespace

TreeFile TreeFile::read(const QString& path) {
    return parse(path.section('/', -1), io::readFile(path, gedcom::kMostBytes));
}

TreeFile TreeFile::parse(const QString& name, const QByteArray& content) try {
    TreeFile file{name, gedcom::inUtf8(content), {}, {}};
    const gedcom::Contents contents = gedcom::read(file.utf8);
    file.people.reserve(contents.individuals.size());
    std::ranges::transform(contents.individuals, std::back_inserter(file.people), entryOf);
    addLikelyMarriedNames(contents.individuals, file.people);
    file.leftOut = contents.leftOut;
    return file;
} catch (const gedcom::BrokenFile& broken) {
    throw io::Failure(QObject::tr("%1 cannot be read as a family tree. %2").arg(name, broken.what()));
}

QString findTreeFile(const QStringList& folders) {
    QFileInfo newest;
    const auto lookInto = [&](const QDir& folder) {
        for (const QFileInfo& file : folder.entryInfoList({"*.ged", "*.gedcom"}, QDir::Files))
            if (newest.filePath().isEmpty() || file.lastModified() > newest.lastModified()) newest = file;
    };
    for (const QString& path : folders) {
        const QDir folder(path);
        lookInto(folder);
        for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            lookInto(folder.filePath(inner));
    }
    return newest.filePath();
}

}  // namespace likeness::album
