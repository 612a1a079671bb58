#include "core/photos/file_names.h"

namespace likeness::photos {

bool isFolder(const QString& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(io::toPath(path), ignored);
}

QString canonicalPath(const QString& path) {
    std::error_code ignored;
    return io::fromPath(std::filesystem::canonical(io::toPath(path), ignored));
}

}  // namespace likeness::photos
