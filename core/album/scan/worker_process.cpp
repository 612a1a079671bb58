#include "core/album/scan/worker_process.h"

#include <QDataStream>

#include "core/common/io/failure.h"

namespace likeness::library {

WorkerProcess::WorkerProcess(const ScanOptions& options, std::stop_token stop) : stop_(std::move(stop)) {
    process_.setProgram(options.workerProgram);
    process_.setArguments({"scan-worker", options.modelsFolder});
    process_.setStandardErrorFile(QProcess::nullDevice());
    // There is one worker a core already.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OPENBLAS_NUM_THREADS", "1");
    process_.setProcessEnvironment(environment);
}

WorkerProcess::~WorkerProcess() {
    end();
}

std::optional<Examination> WorkerProcess::examine(const ScanJob& job) {
    // A second try tells a file that crashes the decoder from a worker that something else has killed.
    Examination failed;
    failed.problem = QObject::tr("Reading it crashed the decoder.");
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (process_.state() == QProcess::NotRunning) start();
        if (stop_.stop_requested()) return std::nullopt;
        QDataStream stream(&process_);
        stream << encode(job);
        if (auto examination = receive()) return examination;
        if (stop_.stop_requested()) return std::nullopt;
        if (process_.state() == QProcess::Running) {
            end();
            failed.problem = QObject::tr("Reading it took more than five minutes.");
            break;
        }
    }
    return failed;
}

void WorkerProcess::start() {
    process_.start();
    const std::optional<Examination> ready = process_.waitForStarted() ? receive() : std::nullopt;
    if (stop_.stop_requested()) return;
    if (!ready)
        throw io::Failure(
            QObject::tr("Cannot run %1 to scan: %2").arg(process_.program(), process_.errorString()));
    if (!ready->problem.isEmpty()) throw io::Failure(ready->problem);
}

void WorkerProcess::end() {
    if (process_.state() == QProcess::NotRunning) return;
    process_.kill();
    process_.waitForFinished();
}

std::optional<Examination> WorkerProcess::receive() {
    // Counted in waits rather than by the clock, which runs on while a laptop sleeps.
    constexpr int kWaitMs = 100;
    constexpr int kMostWaits = 5 * 60 * 1000 / kWaitMs;
    QDataStream stream(&process_);
    for (int waits = 0; waits < kMostWaits && !stop_.stop_requested(); ++waits) {
        QByteArray message;
        stream.startTransaction();
        stream >> message;
        if (stream.commitTransaction()) return decodeExamination(message);
        if (process_.state() == QProcess::NotRunning) break;
        process_.waitForReadyRead(kWaitMs);
    }
    return std::nullopt;
}

}  // namespace likeness::library
