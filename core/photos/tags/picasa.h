#pragma once

#include <QHash>

#include <optional>
#include <vector>

#include "core/photos/metadata.h"
#include "core/photos/tags/sidecar_files.h"

namespace likeness::photos {

/// What Picasa knows of one photo.
struct PicasaPhoto {
    std::vector<Region> regions;  ///< In the stored frame.
    QString caption;
};

/// A folder's .picasa.ini, or Picasa's contacts.xml.
class PicasaFile {
public:
    explicit PicasaFile(const QByteArray& bytes);

    /// What came before and after the damage is still known.
    bool isDamaged() const { return damaged_; }
    /// The regions have their contacts, and no names.
    PicasaPhoto photo(const QString& name) const;
    QString nameOf(const QString& contact) const { return nameOfContact_.value(contact); }

private:
    void readIni(const QByteArray& bytes);
    void readContacts(const QByteArray& xml);

    QHash<QString, QString> facesOfPhoto_;
    QHash<QString, QString> captionOfPhoto_;
    QHash<QString, QString> nameOfContact_;
    bool damaged_ = false;
};

PicasaPhoto readPicasa(const QString& photoPath, UnreadSidecars& unread);

}  // namespace likeness::photos
