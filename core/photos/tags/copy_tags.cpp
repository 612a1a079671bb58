#include "core/photos/tags/copy_tags.h"

#include "core/photos/orientation.h"
#include "core/photos/tags/carried.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/sidecar_files.h"
#include "core/photos/tags/xmp_editor.h"

namespace likeness::photos {
namespace {

/// Writes a library's knowledge over a photo's XMP, and over the older tags that would contradict it.
class CopyTagger {
public:
    CopyTagger(const CopyOrder& order, TagSources sources)
        : order_(order),
          exif_(sources.embedded.tags),
          packet_(carriedPacket(std::move(sources), order.content.captureRefuted)) {
        for (const char* property : {kCarriesPhotosXmp, kEditList})
            xmp::remove(packet_.properties(), property);
    }

    void forgetOldPixels() {
        // Camera Raw would develop the picture a second time.
        for (const char* property : {kMwgRegions, kMicrosoftRegions, "crs:HasSettings", "crs:HasCrop"})
            xmp::remove(packet_.properties(), property);
        exif_.remove("Orientation");
    }

    NewTags tags(int orientation) {
        putOrientation(orientation);
        putPeople(orientation);
        putDate();
        putCaption();
        putPlace();
        xmp::setText(packet_.properties(), "xmpMM:PreservedFileName", fileNameOf(order_.view.path));
        // A caption that was replaced must not travel on in the record of the edit.
        for (const xmp::Node edit : xmp::items(xmp::field(packet_.properties(), kEditList)))
            xmp::remove(edit, "likeness:Before");
        // A JPEG has room for 64 KB of XMP, and the names in a school photo matter more than their record.
        constexpr qsizetype kMostBytes = 65'000;
        tags_.xmp = packet_.bytes();
        if (tags_.xmp.size() > kMostBytes) {
            xmp::remove(packet_.properties(), kEditList);
            tags_.xmp = packet_.bytes();
        }
        return tags_;
    }

private:
    void putOrientation(int orientation) {
        const QString number = QString::number(orientation);
        if (exif_.value("Orientation", "1") != number) tags_.older["Exif.Image.Orientation"] = number;
        if (orientation != 1 || xmp::has(packet_.properties(), "tiff:Orientation"))
            xmp::setText(packet_.properties(), "tiff:Orientation", number);
    }

    void putPeople(int orientation) {
        // The library has read these names, and has the ones that still hold.
        QStringList withdrawn;
        for (const RegionItem& item : regionItems(packet_)) {
            if (item.region.name.isEmpty()) continue;
            withdrawn << item.region.name;
            xmp::remove(item.node);
        }
        if (xmp::items(mwgList(packet_)).empty()) xmp::remove(packet_.properties(), kMwgRegions);

        std::vector<SidecarContent::Face> faces = order_.content.faces;
        QStringList names;
        for (SidecarContent::Face& face : faces) {
            face.region.area = toStored(face.region.area, orientation);
            names << face.region.name + (face.guessed ? kGuessMark.toString() : QString());
        }
        editor_.putFaces(faces, orientedSize(order_.content.storedSize, orientation), RegionFit::Same);
        // Apple Photos reads keywords, but no person tags.
        for (const char* property : {"Iptc4xmpExt:PersonInImage", "dc:subject"}) {
            const QStringList before = xmp::texts(packet_.properties(), property);
            QStringList words = before;
            words.removeIf([&](const QString& word) { return withdrawn.contains(word); });
            words << names;
            words.removeDuplicates();
            if (words != before) xmp::setTexts(packet_.properties(), property, words);
        }
    }

    void putDate() {
        const SidecarContent& content = order_.content;
        if (content.date) editor_.putDate(*content.date);
        const QDateTime moment =
            content.date ? parseDate(xmp::text(packet_.properties(), kOriginalDate)).first : order_.taken;
        const bool isNew = moment.isValid() && moment != parseDate(exif_.value("DateTimeOriginal")).first;
        if (isNew || content.captureRefuted)
            remove({"Exif.Image.DateTimeOriginal", "Exif.Photo.DateTimeOriginal",
                    "Exif.Photo.SubSecTimeOriginal", "Exif.Photo.OffsetTimeOriginal",
                    "Iptc.Application2.DateCreated", "Iptc.Application2.TimeCreated"});
        // Programs fall back on it.
        if (content.captureRefuted) remove({"Exif.Photo.DateTimeDigitized"});
        if (isNew) tags_.older["Exif.Photo.DateTimeOriginal"] = moment.toString("yyyy:MM:dd hh:mm:ss");
    }

    void putCaption() {
        const std::optional<QString>& caption = order_.content.caption;
        if (!caption) return;
        editor_.putCaption(*caption);
        tags_.older["Exif.Image.ImageDescription"] = *caption;
        if (*caption != captionBefore_) remove({"Iptc.Application2.Caption"});
    }

    void putPlace() {
        if (!order_.place) return;
        constexpr const char* kPlace = "Iptc4xmpCore:Location";
        for (const char* property : {kPlace, "photoshop:City", "photoshop:State", "photoshop:Country",
                                     "Iptc4xmpExt:LocationShown", "Iptc4xmpExt:LocationCreated"})
            xmp::remove(packet_.properties(), property);
        remove({"Iptc.Application2.SubLocation", "Iptc.Application2.City", "Iptc.Application2.ProvinceState",
                "Iptc.Application2.CountryName"});
        if (!order_.place->isEmpty()) xmp::setText(packet_.properties(), kPlace, *order_.place);
    }

    void remove(std::initializer_list<const char*> keys) {
        for (const char* key : keys) tags_.older[key] = QString();
    }

    const CopyOrder& order_;
    QHash<QString, QString> exif_;
    xmp::Packet packet_;
    QString captionBefore_ = xmp::text(packet_.properties(), kCaption);
    /// A copy is a photo of its own, so no library takes these edits back as its own.
    XmpEditor editor_{packet_, "copy"};
    NewTags tags_;
};

}  // namespace

NewTags tagsForCopy(const CopyOrder& order, TagSources sources, int orientation) {
    const bool isAllInside = sources.sidecars.empty() && regionItems(sources.embeddedXmp).empty() &&
                             order.content.isEmpty() && !order.content.captureRefuted && !order.place &&
                             order.view.quarterTurns == 0;
    NewTags tags = CopyTagger(order, std::move(sources)).tags(orientation);
    return isAllInside && tags.older.isEmpty() ? NewTags() : tags;
}

NewTags tagsForNewPixels(const CopyOrder& order, TagSources sources) {
    CopyTagger tagger(order, std::move(sources));
    tagger.forgetOldPixels();
    return tagger.tags(1);
}

}  // namespace likeness::photos
