#pragma once

#include <QDate>
#include <QSize>

#include <optional>
#include <vector>

#include "core/common/io/failure.h"
#include "core/photos/metadata.h"

namespace likeness::photos {

/// What a library has to say about a photo.
struct SidecarContent {
    struct Face {
        Region region;  ///< In the stored frame (see orientation.h). Give a contact only to tell namesakes
                        ///< apart.
        bool guessed = false;
    };
    struct Date {
        QDate first;
        QDate last;
        int year = 0;   ///< The one that stands for a range of years.
        QString words;  ///< "1970s", "about 1975"
        bool estimated = false;

        bool operator==(const Date&) const = default;
    };

    std::vector<Face> faces;
    QSize storedSize = {};
    std::optional<Date> date = {};
    std::optional<QString> caption = {};  ///< An empty one removes the photo's.
    bool captureRefuted = false;          ///< The photo's own date is wrong, and is not to be copied.

    bool isEmpty() const { return faces.empty() && !date && !caption; }
};

struct SidecarTarget {
    QString photo;
    QString sidecar;
    QStringList libraries;  ///< The id of the library that writes, then those of the ones it was copied from.
    /// For a sidecar beside the photo, FoundFile::sidecarStamp as the library last saw it.
    std::optional<quint64> scannedStamp = {};
};

enum class SidecarOutcome { NotNeeded, Unchanged, Written, Removed };

/// Brings an XMP sidecar up to date in one step, making its folder if need be.
///
/// What the library wrote earlier is taken back first. All else stays, but a region at a confirmed face takes
/// that face's name. A sidecar that the library made, and nobody has touched, is made again from the photo,
/// or removed where there is nothing left to say. Throws SidecarLeftAlone, or io::Failure where it cannot
/// write.
SidecarOutcome writeSidecar(const SidecarTarget& target, const SidecarContent& content);

/// The file in the way cannot be understood, or holds changes that the library has not seen. The message is
/// the reason alone.
class SidecarLeftAlone : public io::Failure {
public:
    using Failure::Failure;
};

}  // namespace likeness::photos
