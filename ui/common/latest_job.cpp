#include "ui/common/latest_job.h"

namespace likeness::ui {

LatestJob::~LatestJob() {
    cancel();
    thread_.waitForDone();
}

void LatestJob::cancel() {
    stop_.request_stop();
    thread_.clear();
    running_ = false;
}

void LatestJob::run(std::function<Delivery(const std::stop_token&)> work) {
    cancel();
    stop_ = {};
    running_ = true;
    thread_.setMaxThreadCount(1);
    thread_.start([this, work = std::move(work), stop = stop_.get_token()] {
        Delivery deliver;
        try {
            deliver = work(stop);
        } catch (const std::exception& error) {
            deliver = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, stop, deliver] {
            if (stop.stop_requested()) return;
            running_ = false;
            deliver();
        });
    });
}

}  // namespace likeness::ui
