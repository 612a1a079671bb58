#include "core/album/gedcom/writer.h"

#include <QMimeDatabase>

#include <set>

#include "core/album/gedcom/output.h"

namespace likeness::gedcom {
namespace {

class PhotoLinker {
public:
    explicit PhotoLinker(const QByteArray& utf8) {
        Records records(utf8);
        mediaRecords_ = out_ = Output::forFile(utf8);
        hasMediaRecords_ = out_.version != "5.5";
        while (const std::optional<Line> record = records.next()) {
            ids_.note(record->id);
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
        if (out_.isVersion7()) out_.bytes = "\xef\xbb\xbf";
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
        return out_.isVersion7() ? "file://" + photo.path.toPercentEncoding("/") : photo.path;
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
            const bool hasBox = out_.isVersion7() && !photo.face.isEmpty();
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
        if (out_.isVersion7())
            return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().toUtf8();
        return path.section('.', -1).toLower().replace("jpeg", "jpg").replace("tiff", "tif").toUtf8();
    }

    QByteArray mediaRecordOf(const PhotoLink& photo) {
        QByteArray& pointer = pointers_[photo.path];
        if (!pointer.isEmpty()) return pointer;
        pointer = pointerTo(ids_.make('M'));
        mediaRecords_.add("0 " + pointer + " OBJE");
        mediaRecords_.add("1 FILE " + out_.escaped(referenceTo(photo)));
        mediaRecords_.add("2 FORM " + formatOf(photo));
        mediaRecords_.addText("2 TITL", photo.title);
        return pointer;
    }

    Output out_;
    Output mediaRecords_;
    bool hasMediaRecords_ = true;  ///< those of version 5.5 cannot point to a file
    Ids ids_;
    std::map<std::string, QString> files_;       ///< of the media records that the file has
    std::map<QByteArray, QByteArray> pointers_;  ///< to the new ones, by path
};

}  // namespace

QByteArray withPhotos(const QByteArray& utf8, const std::map<int, std::vector<PhotoLink>>& links) {
    return PhotoLinker(utf8).link(utf8, links);
}

}  // namespace likeness::gedcom
