#include "core/photos/tags/takeout.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/photos/tags/clocks.h"

namespace likeness::photos {
namespace {

/// Takeout cuts a name here, before the number of a duplicate and ".json".
constexpr int kLongestTakeoutStem = 46;

/// Google Photos marks an edit in the account's language. These are the roots of that word.
bool marksAnEdit(const QString& suffix) {
    static const QRegularExpression roots(
        "edit|edyt|bearbeit|bewerkt|modifi|mudeli|redig|rediģ|redag|muokat|muudet|breytt|uprav|uređ|urej|"
        "szerk|"
        "düzenl|sunting|sửa|hariri|gewysig|измен|змін|редак|редаг|уређ|επεξεργ|編集|編輯|编辑|修改|편집|수정|"
        "ערוך|נערך|עריכה|معد|تعديل|ویرایش|แก้ไข|संपादित|बदला|^(effects|smile|mix|animation|collage|pano|color_"
        "pop)$",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return suffix.normalized(QString::NormalizationForm_C).contains(roots);
}

/// A name taken apart: IMG-edited(1).jpg is an edit of the second upload that was called IMG.jpg.
struct UploadName {
    QString stem;
    QString number;
    bool isEdit = false;
};

UploadName uploadNameOf(const QString& photoName) {
    static const QRegularExpression ending(R"((\(\d+\))$|-([^-\d()]+)$)");
    UploadName upload{stemOf(photoName), {}};
    while (true) {
        const QRegularExpressionMatch match = ending.match(upload.stem);
        if (match.capturedLength(1) > 0 && upload.number.isEmpty())
            upload.number = match.captured(1);
        else if (match.capturedLength(2) > 0 && marksAnEdit(match.captured(2)))
            upload.isEdit = true;
        else
            return upload;
        upload.stem.truncate(match.capturedStart());
    }
}

void addTakeoutNames(QStringList& names, const QString& stem, const QStringList& extensions,
                     const QString& number) {
    const auto add = [&](const QString& whole) {
        names << whole + number + ".json";
        if (const QByteArray bytes = whole.toUtf8(); bytes.size() > kLongestTakeoutStem)
            names << whole.left(kLongestTakeoutStem) + number + ".json"
                  << QString::fromUtf8(bytes.left(kLongestTakeoutStem)).remove(QChar::ReplacementCharacter) +
                         number + ".json";
    };
    for (const QString& extension : extensions) {
        add(stem + extension + ".supplemental-metadata");
        add(stem + extension);
    }
    add(stem);
}

/// Whether the file's title is the photo's, as far as the photo's name still shows it.
bool hasTitleOf(const Takeout& takeout, const QString& photoName) {
    const auto letters = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toLower().removeIf([](QChar one) {
            return !one.isLetterOrNumber();
        });
    };
    const UploadName upload = uploadNameOf(photoName);
    if (takeout.title.isEmpty()) return true;
    if (!letters(takeout.title).startsWith(letters(upload.stem.left(kLongestTakeoutStem + 1)))) return false;
    return upload.isEdit || kindOf(takeout.title) == FileKind::Other ||
           extensionOf(takeout.title) == extensionOf(photoName);
}

/// Google gives the moment in UTC. A phone's name for the file has it on the clock of the place, or its day.
QDateTime onLocalClock(const QDateTime& utc, const QString& photoName) {
    static const QRegularExpression stamp(
        R"((?<!\d)((?:19|20)\d\d-?\d\d-?\d\d)(?:[-_ T]?(\d\d[-.]?\d\d[-.]?\d\d))?)");
    const QRegularExpressionMatch match = stamp.match(photoName);
    const Period named = parseDate(match.captured(1) + ' ' + match.captured(2));
    if (!utc.isValid() || !named.isValid()) return utc;
    const QDateTime nearest = std::clamp(utc, named.first, named.last);
    return std::abs(utc.secsTo(nearest)) <= kWidestZoneSeconds ? nearest : utc;
}

}  // namespace

QStringList takeoutNames(const QString& photoName) {
    const QString stem = stemOf(photoName);
    const QString extension = photoName.mid(stem.size());
    QStringList extensions{extension,
                           extension == extension.toLower() ? extension.toUpper() : extension.toLower()};
    QStringList names;
    addTakeoutNames(names, stem, extensions, {});
    if (const UploadName upload = uploadNameOf(photoName); upload.stem != stem) {
        // An edit has no file of its own, and is a JPEG whatever the upload was.
        if (upload.isEdit)
            extensions << ".HEIC"
                       << ".heic"
                       << ".PNG"
                       << ".png"
                       << ".jpeg"
                       << ".dng";
        addTakeoutNames(names, upload.stem + upload.number, extensions, {});
        addTakeoutNames(names, upload.stem, extensions, upload.number);
    }
    // Unpacking on a Mac decomposes the accents of some names.
    for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
        if (photoName.normalized(form) != photoName)
            for (const QString& name : QStringList(names)) names << name.normalized(form);
    names.removeDuplicates();
    return names;
}

std::optional<Takeout> parseTakeout(const QByteArray& json) {
    constexpr int kLeastSecondsBeforeUpload = 60;
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isObject()) return {};
    const auto timeAt = [&](QStringView key) {
        bool isNumber = false;
        const qint64 seconds = document[key][u"timestamp"].toVariant().toLongLong(&isNumber);
        return isNumber ? dateFromSeconds(seconds) : QDateTime();
    };
    Takeout takeout{timeAt(u"photoTakenTime"), timeAt(u"creationTime"), document[u"description"].toString(),
                    document[u"title"].toString()};
    for (const QJsonValue person : document[u"people"].toArray())
        takeout.people << person[u"name"].toString();
    if (!takeout.taken.isValid() && !takeout.uploaded.isValid() && takeout.people.isEmpty())
        return Takeout();  // another program's
    if (takeout.uploaded.isValid() &&
        std::abs(takeout.taken.secsTo(takeout.uploaded)) < kLeastSecondsBeforeUpload)
        takeout.taken = {};
    return takeout;
}

Takeout readTakeout(const QString& photoPath, UnreadSidecars& unread) {
    for (const QString& path : sidecarsBeside(photoPath, FileKind::TakeoutSidecar)) {
        const QString name = fileNameOf(path);
        // photo.json may be any program's, and a name that was cut short may be another photo's.
        const bool namesThePhoto = stemOf(name).contains('.');
        try {
            std::optional<Takeout> takeout = parseTakeout(readSidecar(path));
            if (!takeout)
                throw io::Failure(
                    QObject::tr("It cannot be read as a Takeout file, so its date is not used."));
            takeout->taken = onLocalClock(takeout->taken, fileNameOf(photoPath));
            if ((namesThePhoto && name.size() < kLongestTakeoutStem) ||
                hasTitleOf(*takeout, fileNameOf(photoPath)))
                return *takeout;
        } catch (const io::Failure& failure) {
            if (namesThePhoto || name.size() > kLongestTakeoutStem) unread[name] = failure.what();
        }
    }
    return {};
}

}  // namespace likeness::photos
