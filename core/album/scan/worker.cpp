#include "core/album/scan/worker.h"

#include <QDataStream>
#include <QFile>

#include <condition_variable>
#include <thread>

#include "core/common/io/system.h"
#include "core/photos/file_kinds.h"
#include "core/photos/orientation.h"

namespace likeness::library {
namespace {

/// Quits above the limit. A limit of the system's would fail single allocations instead, and a library that
/// goes on after one gives a wrong result without a word.
void watchMemory(const std::stop_token& stop, qint64 limit) {
    constexpr std::chrono::milliseconds kInterval(10);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    do {
        if (io::residentMemoryBytes() > limit) std::_Exit(kOutOfMemoryStatus);
    } while (!stopped.wait_for(lock, stop, kInterval, [&] { return stop.stop_requested(); }));
}

class JobRunner {
public:
    explicit JobRunner(const std::function<AnalysePage()>& loadModels) : loadModels_(loadModels) {}

    WorkerReply run(const WorkerJob& job) {
        WorkerReply reply;
        // Only while it works, so that an idle worker never wakes.
        std::jthread watch;
        if (memoryLimit_ > 0) watch = std::jthread(watchMemory, memoryLimit_);
        try {
            std::visit([&](const auto& kind) { perform(kind, reply); }, job);
        } catch (const std::bad_alloc&) {
            reply.problem = QObject::tr("There is not enough memory to read it.");
            reply.outOfMemory = true;
        } catch (const std::exception& error) {
            reply.problem = QString::fromUtf8(error.what());
        }
        return reply;
    }

private:
    void perform(const StartJob& job, WorkerReply& /*reply*/) {
        memoryLimit_ = job.memoryLimit;
        if (job.loadModels) analysePage_ = loadModels_();
    }
    void perform(const ExamineJob& job, WorkerReply& reply) { reply = examine(job, analysePage_); }
    static void perform(const PairJob& job, WorkerReply& reply) {
        const bool isRaw = photos::kindOf(job.companion.section('/', -1)) == photos::FileKind::Raw;
        reply.sameShot = isRaw ? photos::isSameShot(job.companion, job.photo)
                               : photos::isCorrectedCopy(job.companion, job.photo);
    }
    static void perform(const DecodeJob& job, WorkerReply& reply) {
        reply.decoded = photos::decode(job.path, job.leastSide, job.part);
    }
    static void perform(const SidecarJob& job, WorkerReply& reply) try {
        photos::SidecarContent content = job.upright;
        if (!content.faces.empty()) {
            const int orientation = photos::readMetadata(job.turnedAs, job.target.libraries).orientation;
            for (photos::SidecarContent::Face& face : content.faces)
                face.region.area = photos::toStored(face.region.area, orientation);
            content.storedSize = photos::orientedSize(content.storedSize, orientation);
        }
        reply.sidecar = photos::writeSidecar(job.target, content);
    } catch (const photos::SidecarLeftAlone& reason) {
        reply.whyLeftAlone = reason.what();
    }
    static void perform(const CutJob& job, WorkerReply& reply) {
        reply.jpegs = photos::cutJpegs(job.view, job.cuts);
    }
    static void perform(const photos::CopyOrder& order, WorkerReply& reply) {
        reply.copied = photos::writeCopy(order);
    }

    const std::function<AnalysePage()>& loadModels_;
    AnalysePage analysePage_;
    qint64 memoryLimit_ = 0;
};

}  // namespace

void serveScanJobs(const std::function<AnalysePage()>& loadModels) {
    QFile requests;
    const std::unique_ptr<QFile> replies = io::takeStandardOutput();  // decoders print there
    if (!replies || !requests.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered)) return;
    io::lowerProcessPriority();
    JobRunner runner(loadModels);
    QDataStream in(&requests);
    QDataStream out(replies.get());
    for (QByteArray message; (in >> message).status() == QDataStream::Ok; replies->flush())
        out << toMessage(runner.run(jobFrom(message)));
}

}  // namespace likeness::library
