#pragma once

#include "core/album/library/folders.h"

namespace likeness::library {

/// Changes which folders a library has. Use it inside Database::write, and while no scan runs. A change
/// that makes no sense throws io::Failure.
///
/// Photos that leave the library keep their faces and answers, out of sight, for when they come back.
class FolderEditor {
public:
    FolderEditor(Database& database, Folders folders) : database_(database), folders_(std::move(folders)) {}

    const Folders& folders() const { return folders_; }

    void add(const QString& path);
    void remove(const QString& folder);
    void relocate(const QString& folder, const QString& path);
    void leaveOut(const QString& subfolder);
    void takeIn(const QString& subfolder);

    /// For a copy of the library that goes with a copy of the folder, which may be partial.
    void keepOnlyWhatIsIn(const QString& folder, const QString& copy);

private:
    QString known(const QString& folder) const;
    QString usable(const QString& path, const QString& replaced) const;
    QString storedPathOf(const QString& subfolder) const;
    void forgetFiles(const QString& prefix);
    void changePrefix(const QString& from, const QString& to);
    void save();

    Database& database_;
    Folders folders_;
};

}  // namespace likeness::library
