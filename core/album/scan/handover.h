#pragma once

#include <QMultiHash>

#include "core/album/scan/placement.h"
#include "core/album/scan/plan.h"

namespace likeness::library {

/// An edited file has new content, but its photos and faces must keep their ids, and so their answers. This
/// finds the missing content that a new one is a version of. Another picture that merely took the same file
/// name inherits nothing.
class Handover {
public:
    /// Make it once the plan has recorded which photos are missing.
    Handover(Database& database, PhotoStore& store);

    /// The content that now has `hash`: an earlier version's, or a new one. Sets `earlier` for the faces that
    /// an earlier version had.
    StoredContent contentFor(const QByteArray& hash, const ScanTask& task,
                             const std::vector<analysis::Analysis>& analyses,
                             std::vector<FacePlacement>& faces);

private:
    /// Nothing unless it is a version of `earlier`; else the faces that the edit has cut off.
    std::optional<std::vector<StoredFace>> match(const StoredContent& earlier,
                                                 const std::vector<analysis::Analysis>& analyses,
                                                 std::vector<FacePlacement>& faces) const;

    PhotoStore& store_;
    QMultiHash<QString, PhotoId> missingByPath_;
    QMultiHash<quint64, PhotoId> missingByPicture_;
};

}  // namespace likeness::library
