#pragma once

#include <QMultiHash>

#include "core/album/scan/plan.h"

namespace likeness::library {

/// An edited photo has new content, but its faces must keep their ids, and so their answers. This finds the
/// missing photo that a new one is a version of, and hands its faces over. Another picture that merely took
/// the same file name inherits nothing.
class Handover {
public:
    /// Make it once the plan has recorded which photos are missing.
    Handover(Database& database, PhotoStore& store);

    /// Moves earlier faces to `photo`. Returns, for each face of `analysis`, whether one of them became it.
    std::vector<bool> inherit(const ScanTask& task, PhotoId photo, const analysis::Analysis& analysis);

private:
    void inheritFrom(const StoredPhoto& earlier, PhotoId photo, const analysis::Analysis& analysis,
                     std::vector<bool>& taken);

    PhotoStore& store_;
    QMultiHash<QString, PhotoId> missingByPath_;
    QMultiHash<quint64, PhotoId> missingByLook_;
};

}  // namespace likeness::library
