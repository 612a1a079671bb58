#include "core/photos/origin.h"

#include <QRegularExpression>

#include "core/photos/tags/clocks.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {

Origin originOf(const QString& path) {
    // Android and Windows say so in the name, and Apple in the comment, whatever the name's language.
    static const QRegularExpression screenshot("screen[ _-]?shot", QRegularExpression::CaseInsensitiveOption);
    const TagSources sources = readOwnTags(path);
    const QStringList hints{fileNameOf(path), sources.xmpText("exif:UserComment"),
                            xmp::text(sources.olderTags.properties(), "exif:UserComment")};
    if (hints.join('\n').contains(screenshot)) return Origin::Screen;
    if (isScan(sources) || extensionOf(fileNameOf(path)) == u".pdf") return Origin::Scanner;
    return sources.camera().isEmpty() ? Origin::Unknown : Origin::Camera;
}

}  // namespace likeness::photos
