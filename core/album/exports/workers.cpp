#include "core/album/exports/workers.h"

#include <QThread>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/album/exports/views.h"
#include "core/album/scan/scan.h"
#include "core/common/io/failure.h"
#include "core/photos/bare_jpeg.h"

namespace likeness::exports {
namespace {

QByteArray greyJpeg() {
    QImage grey(8, 8, QImage::Format_RGB32);
    grey.fill(Qt::lightGray);
    return photos::bareJpeg(grey);
}

}  // namespace

void runOnWorkers(Job& job, std::size_t count,
                  const std::function<Delivery(std::size_t task, library::Decoder&)>& work) {
    // Starting a worker takes as long as a few tasks, and results that wait their turn take memory.
    constexpr std::size_t kLeastTasksEach = 4, kMostAhead = 64;
    constexpr std::chrono::milliseconds kLookForStop(100);
    std::mutex mutex;
    std::condition_variable_any changed;
    std::map<std::size_t, Delivery> ready;
    std::size_t started = 0, delivered = 0;
    const auto serve = [&](const std::stop_token& stop) {
        library::Decoder decoder(job.options.workerProgram);
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [&] { return started < delivered + kMostAhead; }) &&
               !stop.stop_requested() && started < count) {
            const std::size_t task = started++;
            lock.unlock();
            Delivery delivery;
            try {
                delivery = work(task, decoder);
            } catch (...) {
                delivery = [failure = std::current_exception()] { std::rethrow_exception(failure); };
            }
            lock.lock();
            ready.emplace(task, std::move(delivery));
            changed.notify_all();
        }
    };
    std::vector<std::jthread> threads;
    const auto workers =
        std::min<std::size_t>({std::size_t(QThread::idealThreadCount()), 1 + count / kLeastTasksEach,
                               library::kMemoryBudget / library::kLeastWorkerMemory});
    while (threads.size() < workers) threads.emplace_back(serve);

    while (delivered < count) {
        job.advance(qint64(delivered), qint64(count));
        std::unique_lock lock(mutex);
        if (!changed.wait_for(lock, kLookForStop, [&] { return ready.contains(delivered); })) continue;
        const Delivery delivery = std::move(ready.extract(delivered++).mapped());
        lock.unlock();
        changed.notify_all();
        delivery();
    }
}

int PictureList::add(const library::Catalog& catalog, const library::Photo& photo, photos::Cut cut) {
    const double available = cut.area.width() * sizeInView(catalog, photo).width();
    if (cut.size.width() > available) cut.size *= available / cut.size.width();
    cut.size = cut.size.expandedTo({1, 1});
    Wanted& wanted = byPhoto_[photo.id];
    wanted.photo = &photo;
    for (std::size_t index = 0; index < wanted.cuts.size(); ++index)
        if (wanted.cuts[index].area == cut.area && wanted.cuts[index].size == cut.size)
            return wanted.numbers[index];
    wanted.cuts.push_back(cut);
    return wanted.numbers.emplace_back(count_++);
}

void PictureList::make(Job& job, const std::function<void(int number, const QByteArray& jpeg)>& take) const {
    std::vector<const Wanted*> tasks;
    tasks.reserve(byPhoto_.size());
    for (const auto& [id, wanted] : byPhoto_) tasks.push_back(&wanted);
    runOnWorkers(job, tasks.size(), [&](std::size_t task, library::Decoder& decoder) -> Delivery {
        const Wanted* wanted = tasks[task];
        const photos::View view = viewOf(job.album, job.options, *wanted->photo);
        QByteArrayList jpegs;
        QString problem;
        try {
            if (!view.path.isEmpty()) jpegs = decoder.cutJpegs(view, wanted->cuts);
        } catch (const io::Failure& failure) {
            problem = failure.what();
        }
        return [=, &job, &take] {
            if (jpegs.isEmpty()) job.passOver(view.path, problem);
            for (qsizetype index = 0; index < std::ssize(wanted->numbers); ++index)
                take(wanted->numbers[index], jpegs.isEmpty() ? greyJpeg() : jpegs[index]);
        };
    });
}

}  // namespace likeness::exports
