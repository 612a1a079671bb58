#include "core/album/gedcom/writer.h"

#include <QMimeDatabase>

#include <set>

#include "core/album/gedcom/date_values.h"

namespace likeness::gedcom {
namespace {

/// Lines of one version of the format.
struct Output {
    bool isVersion7 = false;
    QByteArray lineEnd = "\n";
    QByteArray bytes = {};

    void add(const QByteArray& line) { bytes += line + lineEnd; }

    /// A user's words stay one line, within the length that version 5 allows, and never look like a pointer.
    void addText(const QByteArray& start, const QString& text) {
        constexpr qsizetype kMostBytesOfText = 240;
        QString kept = text.left(kMostBytesOfText).simplified().removeIf([](QChar each) {
            return each.category() == QChar::Other_Control;
        });
        while (escaped(kept.toUtf8()).size() > kMostBytesOfText)
            kept.chop(kept.back().isLowSurrogate() ? 2 : 1);
        if (!kept.isEmpty()) add(start + ' ' + escaped(kept.toUtf8()));
    }

    QByteArray escaped(QByteArray text) const {
        if (isVersion7) return text.startsWith('@') ? '@' + text : text;
        return text.replace('@', "@@");
    }
};

QByteArray pointerTo(char kind, qsizetype place) {
    return QByteArray("@") + kind + QByteArray::number(place + 1) + '@';
}

/// The last word is taken for the surname.
QString withSurnameMarked(QString name) {
    name.replace('/', u'∕');
    const qsizetype gap = name.lastIndexOf(' ');
    return gap < 0 ? name : name.insert(gap + 1, '/') + '/';
}

/// The children of each couple or single parent.
std::map<std::vector<int>, std::vector<int>> familiesOf(const std::vector<Individual>& people) {
    std::map<std::vector<int>, std::vector<int>> families;
    for (int person = 0; person < std::ssize(people); ++person) {
        for (const int partner : people[person].partners)
            families[{std::min(person, partner), std::max(person, partner)}];
        const std::vector<int>& parents = people[person].parents;
        for (std::size_t first = 0; first < parents.size(); first += 2) {
            std::vector<int> couple(parents.begin() + first,
                                    parents.begin() + std::min(first + 2, parents.size()));
            std::ranges::sort(couple);
            families[couple].push_back(person);
        }
    }
    return families;
}

class PhotoLinker {
public:
    explicit PhotoLinker(const QByteArray& utf8) {
        Records records(utf8);
        const Line* format = records.head().first("GEDC");
        const QString version = format ? format->textAt("VERS") : QString();
        out_.isVersion7 = version.startsWith('7');
        hasMediaRecords_ = version != "5.5";
        const qsizetype headEnd = records.head().written.data() + records.head().written.size() - utf8.data();
        out_.lineEnd = utf8.mid(headEnd, utf8.mid(headEnd, 2) == "\r\n" ? 2 : 1);
        mediaRecords_ = out_;
        while (const std::optional<Line> record = records.next()) {
            ids_.emplace(record->id);
            if (record->tag == "OBJE") files_[std::string(record->id)] = record->textAt("FILE");
        }
    }

    QByteArray link(const QByteArray& utf8, const std::map<int, std::vector<PhotoLink>>& links) && {
        Records records(utf8);
        qsizetype copied = 0;
        const auto copyUpTo = [&](std::size_t end) {
            out_.bytes.append(utf8.constData() + copied, static_cast<qsizetype>(end) - copied);
            copied = static_cast<qsizetype>(end);
        };
        if (out_.isVersion7) out_.bytes = "\xef\xbb\xbf";
        if (const Line* encoding = records.head().first("CHAR"); encoding && encoding->text() != "UTF-8") {
            copyUpTo(encoding->written.data() - utf8.data());
            out_.bytes += "1 CHAR UTF-8";
            copied += std::ssize(encoding->written);
        }
        for (int place = 0; const std::optional<Line> record = records.next();) {
            const auto own = record->tag == "INDI" ? links.find(place++) : links.end();
            if (own == links.end()) continue;
            copyUpTo(records.offset());
            addLinks(*record, own->second);
        }
        copyUpTo(records.offset());
        out_.bytes += mediaRecords_.bytes;
        copyUpTo(utf8.size());
        if (!out_.bytes.endsWith('\n') && !out_.bytes.endsWith('\r')) out_.add({});
        return out_.bytes;
    }

private:
    QByteArray referenceTo(const PhotoLink& photo) const {
        return out_.isVersion7 ? "file://" + photo.path.toPercentEncoding("/") : photo.path;
    }

    void addLinks(const Line& individual, const std::vector<PhotoLink>& photos) {
        std::set<QString> linked;
        for (const Line& line : individual.below)
            if (line.tag == "OBJE")
                linked.insert(line.pointer().empty() ? line.textAt("FILE")
                                                     : files_[std::string(line.pointer())]);
        for (const PhotoLink& photo : photos) {
            const QByteArray file = referenceTo(photo);
            // A path with a line break has no spelling before version 7.
            if (linked.contains(QString::fromUtf8(file)) || file.contains('\n') || file.contains('\r'))
                continue;
            const bool hasBox = out_.isVersion7 && !photo.face.isEmpty();
            // With boxes, each print of one page is worth a link.
            if (!hasBox) linked.insert(QString::fromUtf8(file));
            if (!hasMediaRecords_) {
                out_.add("1 OBJE");
                out_.add("2 FORM " + formatOf(photo));
                out_.addText("2 TITL", photo.title);
                out_.add("2 FILE " + out_.escaped(file));
                continue;
            }
            out_.add("1 OBJE " + mediaRecordOf(photo));
            if (!hasBox) continue;
            out_.add("2 CROP");
            out_.add("3 TOP " + QByteArray::number(photo.face.top()));
            out_.add("3 LEFT " + QByteArray::number(photo.face.left()));
            out_.add("3 HEIGHT " + QByteArray::number(photo.face.height()));
            out_.add("3 WIDTH " + QByteArray::number(photo.face.width()));
        }
    }

    QByteArray formatOf(const PhotoLink& photo) const {
        const QString path = QString::fromUtf8(photo.path);
        if (out_.isVersion7)
            return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().toUtf8();
        return path.section('.', -1).toLower().replace("jpeg", "jpg").replace("tiff", "tif").toUtf8();
    }

    QByteArray mediaRecordOf(const PhotoLink& photo) {
        QByteArray& pointer = pointers_[photo.path];
        if (!pointer.isEmpty()) return pointer;
        do pointer = pointerTo('M', nextNumber_++);
        while (ids_.contains(pointer.mid(1).chopped(1).toStdString()));
        mediaRecords_.add("0 " + pointer + " OBJE");
        mediaRecords_.add("1 FILE " + out_.escaped(referenceTo(photo)));
        mediaRecords_.add("2 FORM " + formatOf(photo));
        mediaRecords_.addText("2 TITL", photo.title);
        return pointer;
    }

    Output out_;
    Output mediaRecords_;
    bool hasMediaRecords_ = true;  ///< those of version 5.5 cannot point to a file
    std::set<std::string> ids_;
    std::map<std::string, QString> files_;       ///< of the media records that the file has
    std::map<QByteArray, QByteArray> pointers_;  ///< to the new ones, by path
    qsizetype nextNumber_ = 0;
};

}  // namespace

QByteArray write(const std::vector<Individual>& people) {
    Output out;
    for (const char* line : {"0 HEAD", "1 SOUR LIKENESS", "1 SUBM @U1@", "1 GEDC", "2 VERS 5.5.1",
                             "2 FORM LINEAGE-LINKED", "1 CHAR UTF-8", "0 @U1@ SUBM", "1 NAME Likeness"})
        out.add(line);
    Output families;
    std::vector<Output> memberships(people.size());
    qsizetype count = 0;
    for (const auto& [couple, children] : familiesOf(people)) {
        const QByteArray family = pointerTo('F', count++);
        families.add("0 " + family + " FAM");
        // Since nobody is asked for a person's sex, these two tags only tell the partners apart.
        for (const int partner : couple) {
            families.add((partner == couple.front() ? "1 HUSB " : "1 WIFE ") + pointerTo('I', partner));
            memberships[partner].add("1 FAMS " + family);
        }
        for (const int child : children) {
            families.add("1 CHIL " + pointerTo('I', child));
            memberships[child].add("1 FAMC " + family);
        }
    }
    for (qsizetype place = 0; place < std::ssize(people); ++place) {
        const Individual& person = people[place];
        out.add("0 " + pointerTo('I', place) + " INDI");
        for (const QString& name : QStringList{person.names.name} + person.names.others)
            out.addText("1 NAME", withSurnameMarked(name));
        out.add("1 SEX U");
        for (const auto& [event, date] :
             {std::pair("1 BIRT", person.born), std::pair("1 DEAT", person.died)}) {
            if (!date) continue;
            out.add(event);
            out.addText("2 DATE", dateValue(*date));
        }
        out.bytes += memberships[place].bytes;
    }
    return out.bytes + families.bytes + "0 TRLR\n";
}

QByteArray withPhotos(const QByteArray& utf8, const std::map<int, std::vector<PhotoLink>>& links) {
    return PhotoLinker(utf8).link(utf8, links);
}

}  // namespace likeness::gedcom
