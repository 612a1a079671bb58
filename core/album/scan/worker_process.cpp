#include "core/album/scan/worker_process.h"

#include <QDataStream>

#include "core/common/io/failure.h"

namespace likeness::library {

WorkerProcess::WorkerProcess(const QString& program, const std::optional<QString>& modelsFolder,
                             qint64 memoryLimit, std::stop_token stop)
    : start_{modelsFolder.has_value(), memoryLimit}, stop_(std::move(stop)) {
    process_.setProgram(program);
    process_.setArguments({"scan-worker", modelsFolder.value_or("")});
    process_.setStandardErrorFile(QProcess::nullDevice());
    // There is one worker a core already.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* threads : {"OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"}) environment.insert(threads, "1");
    process_.setProcessEnvironment(environment);
}

WorkerProcess::~WorkerProcess() {
    end();
}

WorkerReply WorkerProcess::run(const WorkerJob& job) {
    WorkerReply failed;
    failed.problem = QObject::tr("Reading it crashed the decoder.");
    // A second try tells a file that crashes the decoder from a worker that something else has killed.
    for (int attempt = 0; attempt < 2 && !stop_.stop_requested(); ++attempt) {
        if (process_.state() == QProcess::NotRunning) start();
        if (std::optional<WorkerReply> reply = exchange(job)) return std::move(*reply);
        if (process_.state() == QProcess::Running) {
            end();
            failed.problem = QObject::tr("Reading it took more than five minutes.");
            break;
        }
        if (process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == kOutOfMemoryStatus) {
            failed.problem = QObject::tr("Reading it takes more than %1 MB of memory.")
                                 .arg(start_.memoryLimit / 1'000'000);
            failed.outOfMemory = true;
            break;
        }
    }
    return failed;
}

void WorkerProcess::start() {
    process_.start();
    const std::optional<WorkerReply> ready = process_.waitForStarted() ? exchange(start_) : std::nullopt;
    if (stop_.stop_requested() || (ready && ready->problem.isEmpty())) return;
    const QString problem =
        ready
            ? ready->problem
            : QObject::tr("Cannot run %1 to read photos: %2").arg(process_.program(), process_.errorString());
    end();
    throw io::Failure(problem);
}

void WorkerProcess::end() {
    if (process_.state() == QProcess::NotRunning) return;
    process_.kill();
    process_.waitForFinished();
}

std::optional<WorkerReply> WorkerProcess::exchange(const WorkerJob& job) {
    // Counted in waits rather than by the clock, which runs on while a laptop sleeps.
    constexpr int kWaitMs = 100;
    constexpr int kMostWaits = 5 * 60 * 1000 / kWaitMs;
    QDataStream stream(&process_);
    stream << toMessage(job);
    quint32 length = 0;
    for (int waits = 0; waits < kMostWaits && !stop_.stop_requested();) {
        if (length == 0 && process_.bytesAvailable() >= qint64(sizeof length)) stream >> length;
        if (length > 0 && process_.bytesAvailable() >= length) return replyFrom(process_.read(length));
        if (process_.state() == QProcess::NotRunning) break;
        if (!process_.waitForReadyRead(kWaitMs)) ++waits;
    }
    return std::nullopt;
}

}  // namespace likeness::library
