#include "core/album/scan/examine.h"

#include <bit>
#include <utility>

#include "core/common/io/failure.h"
#include "core/photos/backs.h"
#include "core/photos/orientation.h"

namespace likeness::library {
namespace {

bool isNamedLikeABack(const ExamineJob& job) {
    return photos::isNamedLikeABack(job.path.section('/', -1));
}

/// Each face's `known` counts through all of `boxes`, whatever its page.
void analyseFile(const ExamineJob& job, const std::vector<PageBox>& boxes,
                 const std::vector<StoredPart>& layout, const AnalysePage& analysePage, WorkerReply& reply) {
    reply.analyses.clear();
    reply.unreadPages.clear();
    int end = job.onlyPage < 0 ? std::max(1, photos::pageCount(job.path)) : job.onlyPage + 1;
    // Whether a layout still holds, and whether a file shows a back, is judged over all its pages.
    if (job.onlyPage < 0 && !job.checkLayout && !isNamedLikeABack(job))
        reply.pagesLeft = std::exchange(end, 1) - 1;
    for (int page = std::max(0, job.onlyPage); page < end; ++page) {
        std::vector<QRectF> areas;
        std::vector<int> indexes;
        for (int i = 0; i < std::ssize(boxes); ++i) {
            if (boxes[i].page != page) continue;
            areas.push_back(boxes[i].area);
            indexes.push_back(i);
        }
        std::vector<QPolygonF> prints;
        for (const StoredPart& stored : layout)
            if (stored.part.page == page) prints.push_back(stored.part.corners);
        try {
            for (analysis::Analysis& found : analysePage(job.path, page, areas, prints)) {
                for (analysis::FoundFace& face : found.faces)
                    if (face.known >= 0) face.known = indexes.at(face.known);
                reply.analyses.push_back(std::move(found));
            }
        } catch (const io::Failure& failure) {
            if (reply.analyses.empty()) throw;
            reply.unreadPages << unreadPage(page, QString::fromUtf8(failure.what()));
        }
    }
}

bool showsTheLayout(const std::vector<analysis::Analysis>& analyses, const std::vector<StoredPart>& layout) {
    return std::ranges::all_of(analyses, [&](const analysis::Analysis& found) {
        const auto stored = std::ranges::find(layout, found.part, &StoredPart::part);
        return stored != layout.end() && isSamePicture(stored->pictureHash, found.pictureHash);
    });
}

WorkerReply readAndAnalyse(const ExamineJob& job, const AnalysePage& analysePage) {
    WorkerReply reply;
    if (job.onlyPage >= 0) {
        analyseFile(job, job.knownBoxes, job.layout, analysePage, reply);
        return reply;
    }
    reply.metadata = photos::readMetadata(job.path, job.libraryIds);
    const bool turned = reply.metadata.orientation != job.orientation;
    std::vector<PageBox> boxes = job.knownBoxes;
    for (PageBox& box : boxes)
        if (box.page == 0)
            box.area =
                photos::toUpright(photos::toStored(box.area, job.orientation), reply.metadata.orientation);

    std::vector<photos::Region>& regions = reply.metadata.regions;
    std::vector<int> boxOfRegion(regions.size(), -1);
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (regions[i].unverified) continue;
        const PageBox marked{0, regions[i].area};
        boxOfRegion[i] = indexOfSameFace(boxes, marked);
        if (boxOfRegion[i] >= 0) continue;
        boxOfRegion[i] = static_cast<int>(boxes.size());
        boxes.push_back(marked);
    }
    // An unverified region needs a detected face, and a known box may be a mere region itself.
    const bool unverified = std::ranges::any_of(regions, &photos::Region::unverified);
    const bool wanted = job.analyse || (job.analyseIfInfrared && photos::hasInfrared(job.path));
    if (!wanted && !turned && !unverified && boxes.size() == job.knownBoxes.size()) return reply;

    reply.keptLayout = !turned && !job.layout.empty();
    if (reply.keptLayout) analyseFile(job, boxes, job.layout, analysePage, reply);
    if (reply.keptLayout && job.checkLayout) reply.keptLayout = showsTheLayout(reply.analyses, job.layout);
    if (!reply.keptLayout) analyseFile(job, boxes, {}, analysePage, reply);

    std::vector<QRectF> detected;
    for (const analysis::Analysis& found : reply.analyses) {
        for (const analysis::FoundFace& face : found.faces) {
            const QRectF area = relativeBox(face.box, found.size);
            if (found.part.page == 0 && face.score > 0) detected.push_back(area);
            for (std::size_t i = 0; i < regions.size(); ++i)
                if (face.known >= 0 && face.known == boxOfRegion[i]) regions[i].area = area;
        }
    }
    photos::fitRegionsToFaces(reply.metadata, detected);
    return reply;
}

}  // namespace

WorkerReply examine(const ExamineJob& job, const AnalysePage& analysePage) {
    WorkerReply reply = readAndAnalyse(job, analysePage);
    if (job.onlyPage >= 0 || !isNamedLikeABack(job)) return reply;
    std::vector<photos::Part> parts;
    std::ranges::transform(reply.analyses, std::back_inserter(parts), &analysis::Analysis::part);
    if (parts.empty()) std::ranges::transform(job.layout, std::back_inserter(parts), &StoredPart::part);
    reply.showsPaper = photos::showsPaper(job.path, parts.empty() ? std::vector<photos::Part>(1) : parts,
                                          reply.metadata.camera);
    return reply;
}

QString unreadPage(int page, const QString& problem) {
    return QObject::tr("Page %1: %2").arg(page + 1).arg(problem);
}

bool isSamePicture(quint64 hash, quint64 otherHash) {
    constexpr int kMostDifferingBits = 8;
    return std::popcount(hash ^ otherHash) <= kMostDifferingBits;
}

}  // namespace likeness::library
