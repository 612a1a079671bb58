#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace likeness::ui {

/// Runs work off the GUI thread, one piece at a time. Starting a piece stops the one before and drops its
/// result. Destruction stops the work and waits, so declare a LatestJob after whatever its work uses.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~LatestJob() override;

    /// Calls `work(std::stop_token)` on another thread, then `done(result)` on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        run([work = std::move(work),
             done = std::move(done)](const std::stop_token& stop) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return [done = std::move(done), result]() mutable { done(std::move(*result)); };
        });
    }

    void cancel();
    bool isRunning() const { return running_; }

Q_SIGNALS:
    /// The latest work threw.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    void run(std::function<Delivery(const std::stop_token&)> work);

    QThreadPool thread_;
    std::stop_source stop_;
    bool running_ = false;
};

}  // namespace likeness::ui
