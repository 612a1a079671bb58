#pragma once

#include "core/album/exports/job.h"
#include "core/album/scan/decoder.h"

namespace likeness::exports {

/// What is left to do of a task on the export's own thread.
using Delivery = std::function<void()>;

/// Does `count` tasks on all cores, each core with a worker process. Their deliveries run on this thread in
/// the tasks' order, and count as the job's progress.
void runOnWorkers(Job& job, std::size_t count,
                  const std::function<Delivery(std::size_t task, library::Decoder&)>& work);

/// The pictures that a document shows. Each photo is decoded once, however often it appears.
class PictureList {
public:
    /// Returns the picture's number, counted from 0. It is never larger than the photo has pixels for.
    int add(const library::Catalog& catalog, const library::Photo& photo, photos::Cut cut);

    /// A photo that cannot be read is grey, and the job's summary says why.
    void make(Job& job, const std::function<void(int number, const QByteArray& jpeg)>& take) const;

private:
    struct Wanted {
        const library::Photo* photo = nullptr;
        std::vector<photos::Cut> cuts;
        std::vector<int> numbers;
    };

    std::map<people::PhotoId, Wanted> byPhoto_;
    int count_ = 0;
};

}  // namespace likeness::exports
