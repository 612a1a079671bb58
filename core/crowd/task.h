#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>
#include <vector>

namespace likeness::crowd {

/// Resumes coroutines from one loop. Handing control straight from one to the next would grow the stack
/// wherever the compiler makes no tail call, as in a debug or sanitizer build.
class Scheduler {
public:
    void post(std::coroutine_handle<> coroutine) { ready_.push_back(coroutine); }
    void fail(std::exception_ptr failure) { failure_ = std::move(failure); }

    /// Runs until every coroutine waits or has ended, and rethrows what one of them threw.
    void drain() {
        while (!ready_.empty() && !failure_) {
            const std::coroutine_handle<> next = ready_.back();
            ready_.pop_back();
            next.resume();
        }
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    std::vector<std::coroutine_handle<>> ready_;
    std::exception_ptr failure_;
};

/// A coroutine that waits for `unfinished` tasks.
struct Waiter {
    std::coroutine_handle<> coroutine;
    std::size_t unfinished = 0;
};

/// A step of an algorithm. It starts when it is awaited, alone or with others in All.
///
/// GCC 12 miscompiles co_await in conditions and beside temporaries. So name what is awaited, and await it
/// in a statement of its own.
template <class T>
class [[nodiscard]] Task {
public:
    struct promise_type {
        Scheduler* scheduler = nullptr;
        Waiter* waiter = nullptr;
        std::optional<T> value;

        promise_type() = default;
        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void unhandled_exception() { scheduler->fail(std::current_exception()); }
        void return_value(T result) {
            value = std::move(result);
            if (waiter && --waiter->unfinished == 0) scheduler->post(waiter->coroutine);
        }
    };

    Task(Task&& other) noexcept : coroutine_(std::exchange(other.coroutine_, nullptr)) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (coroutine_) coroutine_.destroy();
    }

    void start(Scheduler& scheduler, Waiter* waiter = nullptr) {
        coroutine_.promise().scheduler = &scheduler;
        coroutine_.promise().waiter = waiter;
        scheduler.post(coroutine_);
    }
    T& value() const { return *coroutine_.promise().value; }

    bool await_ready() const { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) {
        caller_ = {caller, 1};
        start(*caller.promise().scheduler, &caller_);
    }
    T await_resume() { return std::move(value()); }

private:
    explicit Task(std::coroutine_handle<promise_type> coroutine) : coroutine_(coroutine) {}

    std::coroutine_handle<promise_type> coroutine_;
    Waiter caller_;
};

/// Runs tasks side by side, so that their questions share rounds. Awaiting gives their results in order.
template <class T>
class All {
public:
    void add(Task<T> task) { tasks_.push_back(std::move(task)); }

    bool await_ready() const { return tasks_.empty(); }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) {
        caller_ = {caller, tasks_.size()};
        for (auto task = tasks_.rbegin(); task != tasks_.rend(); ++task)
            task->start(*caller.promise().scheduler, &caller_);
    }
    std::vector<T> await_resume() {
        std::vector<T> results;
        results.reserve(tasks_.size());
        for (Task<T>& task : tasks_) results.push_back(std::move(task.value()));
        return results;
    }

private:
    std::vector<Task<T>> tasks_;
    Waiter caller_;
};

}  // namespace likeness::crowd
