#include "core/album/scan/worker.h"

#include <sys/resource.h>
#include <unistd.h>

#include <QDataStream>
#include <QFile>

#include "core/album/library/boxes.h"
#include "core/album/scan/job.h"
#include "core/photos/metadata.h"
#include "core/photos/orientation.h"

namespace likeness::library {
namespace {

Examination examinePhoto(const ScanJob& job, const Analyse& analyse) {
    const photos::Metadata metadata = photos::readMetadata(job.path);
    Examination seen;
    seen.taken = metadata.taken;
    seen.camera = metadata.camera;
    seen.orientation = metadata.orientation;
    seen.brokenSidecars = metadata.brokenSidecars;

    std::vector<QRectF> boxes;
    boxes.reserve(job.knownBoxes.size());
    for (const QRectF& box : job.knownBoxes)
        boxes.push_back(photos::toUpright(photos::toStored(box, job.orientation), seen.orientation));
    std::vector<int> boxOfTag;
    for (const photos::Region& region : metadata.regions) {
        int index = indexOfSameFace(boxes, region.area);
        if (index < 0) {
            index = static_cast<int>(boxes.size());
            boxes.push_back(region.area);
        }
        if (region.name.isEmpty()) continue;
        seen.tags.push_back({region.name, boxes[index]});
        boxOfTag.push_back(index);
    }
    if (!job.analyse && boxes.size() == job.knownBoxes.size() && seen.orientation == job.orientation)
        return seen;

    seen.analysis = analyse(job.path, boxes);
    for (const analysis::FoundFace& face : seen.analysis->faces)
        for (std::size_t tag = 0; tag < boxOfTag.size(); ++tag)
            if (face.known == boxOfTag[tag]) seen.tags[tag].area = relativeBox(face.box, seen.analysis->size);
    return seen;
}

Examination orItsProblem(const std::function<Examination()>& work) {
    Examination failed;
    try {
        return work();
    } catch (const std::bad_alloc&) {
        failed.problem = QObject::tr("There is not enough memory to read it.");
    } catch (const std::exception& error) {
        failed.problem = QString::fromUtf8(error.what());
    }
    return failed;
}

}  // namespace

void serveScanJobs(const std::function<Analyse()>& loadModels) {
    // Decoders print on standard output, so replies take a descriptor of their own.
    QFile requests;
    QFile replies;
    if (!requests.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !replies.open(dup(STDOUT_FILENO), QIODevice::WriteOnly, QFile::AutoCloseHandle))
        return;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);  // the window comes first
    const auto reply = [&](const std::function<Examination()>& work) {
        QDataStream stream(&replies);
        stream << encode(orItsProblem(work));
        replies.flush();
    };

    Analyse analyse;
    reply([&] {
        analyse = loadModels();
        return Examination();
    });
    QDataStream stream(&requests);
    for (QByteArray message; analyse && (stream >> message).status() == QDataStream::Ok;)
        reply([&] { return examinePhoto(decodeJob(message), analyse); });
}

}  // namespace likeness::library
