#pragma once

#include <functional>

#include "core/album/scan/job.h"

namespace likeness::library {

/// As analysis::Analyser::analysePage.
using AnalysePage = std::function<std::vector<analysis::Analysis>(const QString& path, int page,
                                                                  const std::vector<QRectF>& knownBoxes,
                                                                  const std::vector<QPolygonF>& prints)>;

/// What a worker does with one file. Throws io::Failure with the reason where it cannot be decoded.
WorkerReply examine(const ExamineJob& job, const AnalysePage& analysePage);

/// An entry of WorkerReply::unreadPages.
QString unreadPage(int page, const QString& problem);

/// Whether two difference hashes may be of one picture, saved twice.
bool isSamePicture(quint64 hash, quint64 otherHash);

}  // namespace likeness::library
