#include "core/photos/tags/places.h"

#include <array>

#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

using PlaceFields = std::array<const char*, 4>;

QStringList wordsIn(xmp::Node structure, const PlaceFields& fields) {
    constexpr qsizetype kLongestField = 200;
    QStringList words;
    for (const char* field : fields)
        if (const QString word = xmp::text(structure, field).left(kLongestField).simplified();
            !word.isEmpty() && !words.join(", ").split(", ").contains(word, Qt::CaseInsensitive))
            words << word.normalized(QString::NormalizationForm_C);
    return words;
}

QStringList placeWordsIn(const xmp::Packet& packet) {
    const xmp::Node properties = packet.properties();
    QStringList words = wordsIn(
        properties, {"Iptc4xmpCore:Location", "photoshop:City", "photoshop:State", "photoshop:Country"});
    for (const char* list : {"Iptc4xmpExt:LocationShown", "Iptc4xmpExt:LocationCreated"})
        for (const xmp::Node item : xmp::items(xmp::field(properties, list)))
            if (words.isEmpty())
                words = wordsIn(item, {"Iptc4xmpExt:Sublocation", "Iptc4xmpExt:City",
                                       "Iptc4xmpExt:ProvinceState", "Iptc4xmpExt:CountryName"});
    return words;
}

}  // namespace

QStringList placeWordsOf(const TagSources& sources) {
    for (const xmp::Packet& sidecar : sources.sidecars)
        if (QStringList words = placeWordsIn(sidecar); !words.isEmpty()) return words;
    const QStringList own = placeWordsIn(sources.embeddedXmp);
    return own.isEmpty() ? placeWordsIn(sources.olderTags) : own;
}

}  // namespace likeness::photos
