#pragma once

#include <QString>

#include <memory>

#include "core/photos/copy.h"
#include "core/photos/decode.h"

namespace likeness::library {

class WorkerProcess;

/// Decodes photos in a worker process, which starts at the first call and stays, so that a decoder that
/// crashes or hangs takes nothing down with it. Make one for each thread.
class Decoder {
public:
    /// `workerProgram` is as in ScanOptions.
    explicit Decoder(const QString& workerProgram);
    ~Decoder();

    /// As photos::decode(), and it throws io::Failure for a crash too.
    photos::Decoded decode(const QString& path, int leastSide, const photos::Part& part = {});
    /// Likewise.
    QByteArrayList cutJpegs(const photos::View& view, const std::vector<photos::Cut>& cuts);
    photos::CopyOutcome writeCopy(const photos::CopyOrder& order);

private:
    template <class Job>
    auto run(const Job& job);

    QString program_;
    std::unique_ptr<WorkerProcess> worker_;
};

}  // namespace likeness::library
