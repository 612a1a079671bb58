#include "core/photos/tags/captions.h"

#include <QRegularExpression>

#include "core/photos/tags/clocks.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/sources.h"
#include "core/photos/tags/stock_description.h"

namespace likeness::photos {
namespace {

constexpr qsizetype kLongestCaption = 2000;  // as in IPTC

bool isWrittenByAPerson(const QString& text, const QString& camera) {
    static const QRegularExpression filledIn(
        R"(^(\W*|.*digital ?(still )?camera\W*|sony dsc|samsung( csc)?|<.*samsung.*>|kodak|exif_jpeg.*|DCIM[\\/].*|)"
        R"(default|untitled|picture|image|screenshot|oplus_\d+|[a-z]{3}|(created|processed) with .*|)"
        R"((img|dsc|scan)[a-z]?[-_ ]?\d+|\S+\.(jpe?g|tiff?|png|heic))$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // Three small letters are a Huawei's mode ("dav", "sdr"), whereas "Ada" is somebody.
    if (text.size() == 3 && text != text.toLower()) return true;
    return !text.contains(filledIn) && !isSlideCopiersWord(text) &&
           text.compare(camera, Qt::CaseInsensitive) != 0;
}

}  // namespace

QString captionOf(const QString& path, const TagSources& sources, const QString& fromPicasa) {
    QStringList texts;
    for (const xmp::Packet& sidecar : sources.sidecars) {
        if (!xmp::has(sidecar.properties(), kCaption)) continue;
        texts << xmp::text(sidecar.properties(), kCaption);
        if (texts.back().isEmpty()) return {};  // somebody removed it
    }
    texts << sources.takeout.caption << xmp::text(sources.embeddedXmp.properties(), kCaption)
          << xmp::text(sources.olderTags.properties(), kCaption) << fromPicasa << sources.xmpText("dc:title")
          << xmp::text(sources.olderTags.properties(), "dc:title");
    const QHash<QString, QString>& tags = sources.embedded.tags;
    texts << tags.value("XPTitle") << tags.value("XPComment") << tags.value("XPSubject");
    // Programs copy a camera's description into the other fields.
    if (const QString description = tags.value("ImageDescription");
        isWrittenByAPerson(description, sources.camera()) && hasStockDescription(path, sources))
        texts.removeAll(description);
    for (const QString& text : texts)
        if (const QString caption = text.left(kLongestCaption).trimmed();
            isWrittenByAPerson(caption, sources.camera()))
            return caption.normalized(QString::NormalizationForm_C);
    return {};
}

}  // namespace likeness::photos
