#include "tests/bench/guests/hall.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QThread>

#include <cstdio>
#include <mutex>

#include "core/crowd/random.h"
#include "tests/core/guests/phone.h"

namespace likeness::test {
namespace {

constexpr int kFrameMs = 16;
constexpr int kPollMs = 1500;
constexpr int kArrivalMs = 4000;
constexpr double kShareUndone = 0.01;

/// Times by what was timed. Any thread may add one.
class Timings {
public:
    void add(const QString& what, const QElapsedTimer& since) {
        const std::scoped_lock lock(mutex_);
        milliseconds_[what].push_back(static_cast<double>(since.nsecsElapsed()) / 1e6);
    }
    void print() {
        for (auto& [what, times] : milliseconds_) {
            std::ranges::sort(times);
            std::printf("%-42s %6zu times  median %6.1f ms  95%% %6.1f ms  most %6.1f ms\n", qPrintable(what),
                        times.size(), times[times.size() / 2], times[times.size() * 95 / 100], times.back());
        }
    }

private:
    std::mutex mutex_;
    std::map<QString, std::vector<double>> milliseconds_;
};

QList<QJsonObject> sidesOf(const QJsonObject& question) {
    QList<QJsonObject> sides;
    for (const char* list : {"faces", "person"})
        for (const auto& side : question[list].toArray()) sides << side.toObject();
    for (const char* field : {"left", "right", "face"})
        if (question.contains(field)) sides << question[field].toObject();
    return sides;
}

/// One guest, who makes the requests that the page would.
class Guest {
public:
    Guest(const Hall& hall, int number, Timings& timings)
        : hall_(hall), number_(number), timings_(timings), phone_(hall.url), dice_(1, number) {}

    void attend(QDeadlineTimer end) {
        QThread::msleep(kArrivalMs * number_ / hall_.guests);
        QElapsedTimer clock;
        clock.start();
        phone_.join(QString("Guest %1").arg(number_));
        for (QString after = "joining"; !end.hasExpired();) {
            const bool isWaiting = after == "a wait";
            const QJsonObject question = isWaiting ? awaitQuestion() : phone_.question();
            const bool isAsked = question["type"].toString() == "question";
            if (!isWaiting) timings_.add("the reply to " + after, clock);
            if (isAsked && isWaiting) timings_.add("waits for the others to answer", clock);
            if (after == "an answer")
                timings_.add("  with " + question["kind"].toString("no question"), clock);
            if (isAsked) look(question);
            if (isAsked || !isWaiting) clock.start();
            after = isAsked ? reply(question) : "a wait";
        }
    }

private:
    QJsonObject awaitQuestion() const {
        const QDeadlineTimer nextPoll(kPollMs);
        QJsonObject question = phone_.get("api/question/awaited").json();
        if (!question.contains("kind")) QThread::msleep(nextPoll.remainingTime());
        return question;
    }

    void look(const QJsonObject& question) {
        const QList<QJsonObject> sides = sidesOf(question);
        QElapsedTimer clock;
        clock.start();
        for (const QJsonObject& side : sides)
            expectOk(phone_.get(side[side.contains("preview") ? "preview" : "picture"].toString()).status);
        timings_.add("a question's first pictures", clock);
        const QDeadlineTimer decided(static_cast<qint64>((1500 + 750 * sides.size()) * (0.5 + dice_.unit())));
        const char* sharp = question["kind"].toString() == "when" ? "whole" : "picture";
        for (const QJsonObject& side : sides)
            if (side.contains("preview") && !decided.hasExpired())
                phone_.get(side[sharp].toString(), static_cast<int>(decided.remainingTime()));
        timings_.add(decided.hasExpired() ? "its sharp pictures, too late" : "its sharp pictures", clock);
        QThread::msleep(decided.remainingTime());
    }

    QString reply(const QJsonObject& question) {
        if (question.contains("undo") && dice_.unit() < kShareUndone) {
            expectOk(phone_.post("api/undo", {{"id", question["undo"]}}).status);
            return "an undo";
        }
        expectOk(phone_.answer(question, hall_.replyTo(question, number_)));
        return "an answer";
    }

    static void expectOk(int status) {
        if (status != 200) qFatal("A request was refused with %d.", status);
    }

    const Hall& hall_;
    int number_;
    Timings& timings_;
    Phone phone_;
    crowd::Random dice_;
};

}  // namespace

void runUntil(const std::function<bool()>& condition) {
    QTimer wake;
    wake.start(kFrameMs);
    while (!condition()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Hall::measure() const {
    Timings timings;
    const QDeadlineTimer end(qint64{1000} * seconds);
    std::vector<std::unique_ptr<QThread>> phones;
    phones.reserve(guests);
    for (int number = 0; number < guests; ++number)
        phones.emplace_back(QThread::create([&, number] { Guest(*this, number, timings).attend(end); }))
            ->start();

    QTimer frame;
    frame.setTimerType(Qt::PreciseTimer);
    frame.start(kFrameMs);
    QElapsedTimer sinceFrame;
    sinceFrame.start();
    QObject::connect(&frame, &QTimer::timeout, [&] {
        timings.add("between the window's frames", sinceFrame);
        sinceFrame.start();
    });
    runUntil([&] { return std::ranges::all_of(phones, &QThread::isFinished); });
    for (const auto& phone : phones) phone->wait();
    timings.print();
}

}  // namespace likeness::test
