#include "core/common/io/file_names.h"

#include <algorithm>

namespace likeness::io {
namespace {

constexpr char16_t kEscapedBytes = 0xEF00;

bool isEscapedByte(QChar character) {
    return character.unicode() >= kEscapedBytes + 0x80 && character.unicode() <= kEscapedBytes + 0xFF;
}

}  // namespace

QString pathFromNative(const QByteArray& native) {
    QString path = QString::fromUtf8(native);
    if (nativePath(path) == native) return path;
    path.clear();
    for (const uchar byte : native) path += QChar(byte < 0x80 ? byte : kEscapedBytes + byte);
    return path;
}

QByteArray nativePath(const QString& path) {
    QByteArray native;
    for (auto start = path.begin();;) {
        const auto escape = std::find_if(start, path.end(), isEscapedByte);
        native += QStringView(start, escape).toUtf8();
        if (escape == path.end()) return native;
        native += char(escape->unicode() - kEscapedBytes);
        start = escape + 1;
    }
}

std::filesystem::path toPath(const QString& path) {
    return nativePath(path).toStdString();
}

QString fromPath(const std::filesystem::path& path) {
    return pathFromNative(QByteArray::fromStdString(path.generic_string()));
}

std::filesystem::path resolved(const QString& path) {
    namespace fs = std::filesystem;
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    // Part by part, since weakly_canonical follows neither a link to what is still to be written, nor any
    // link after a part that does not exist, as in "new/../link".
    fs::path known;
    fs::path rest = fs::absolute(toPath(path), ignored);
    for (int links = 0; !rest.empty();) {
        const fs::path part = *rest.begin();
        fs::path after;
        for (auto later = std::next(rest.begin()); later != rest.end(); ++later) after /= *later;
        if (part == "..")
            known = known.parent_path();
        else if (fs::is_symlink(known / part, ignored) && ++links <= kMostLinks)
            after = fs::read_symlink(known / part, ignored) / after;
        else if (!part.empty() && part != ".")
            known /= part;
        rest = after;
    }
    return known;
}

QString canonicalPath(const QString& path) {
    std::error_code ignored;
    return fromPath(std::filesystem::canonical(toPath(path), ignored));
}

}  // namespace likeness::io
