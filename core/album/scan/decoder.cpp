#include "core/album/scan/decoder.h"

#include <mutex>

#include "core/album/scan/worker_process.h"
#include "core/common/io/failure.h"

namespace likeness::library {

Decoder::Decoder(const QString& workerProgram)
    : program_(workerProgram),
      worker_(std::make_unique<WorkerProcess>(workerProgram, std::nullopt, kLeastWorkerMemory)) {}

Decoder::~Decoder() = default;

template <class Job>
auto Decoder::run(const Job& job) {
    WorkerReply reply = worker_->run(job);
    if (reply.outOfMemory) {
        static std::mutex oneLargePhotoAtATime;
        const std::lock_guard lock(oneLargePhotoAtATime);
        reply = WorkerProcess(program_, std::nullopt).run(job);
    }
    if (!reply.problem.isEmpty()) throw io::Failure(reply.problem);
    return reply;
}

photos::Decoded Decoder::decode(const QString& path, int leastSide, const photos::Part& part) {
    return run(DecodeJob{path, leastSide, part}).decoded;
}

QByteArrayList Decoder::cutJpegs(const photos::View& view, const std::vector<photos::Cut>& cuts) {
    return run(CutJob{view, cuts}).jpegs;
}

photos::CopyOutcome Decoder::writeCopy(const photos::CopyOrder& order) {
    return run(order).copied;
}

}  // namespace likeness::library
