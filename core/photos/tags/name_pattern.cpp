#include "core/photos/tags/name_pattern.h"

namespace likeness::photos {

QRegularExpression namePattern(QString pattern) {
    pattern.replace(
        "PICTURE",
        R"(\pL{0,2}img\pL?|dsc\pL?|pict?|pictures?|photos?|fotos?|images?|imagen|imag|immagine|bild|)"
        R"(afbeelding|\pL*scan\pL*|numériser|escanear|epson|frame|slides?|dia|neg|negatives?|print|page|file|)"
        R"(untitled|screenshot|shot|capture|doc|document|gopr|sany|crw|no|nr)");
    return QRegularExpression(
        pattern.replace("YEAR", R"((18[4-9]\d|19\d\d|20\d\d))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

}  // namespace likeness::photos
