#pragma once

#include <QString>

#include <filesystem>

// The folders in which other programs keep thumbnails, previews and deleted files.
namespace likeness::photos {

/// By its name and that of the folder above it, in any letter case.
bool isLeftOutFolder(const QString& name, const QString& parentName);

/// By a file in it that asks for that, such as .nomedia.
bool isMarkedAsLeftOut(const std::filesystem::path& folder);

}  // namespace likeness::photos
