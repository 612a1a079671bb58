// Guests answer at a person's pace through the window's invitation, on the loopback address, and fetch every
// picture. Reports how long they wait, and how late the window's frames are meanwhile.
// Usage: bench_guests FOLDER LIBRARY [GUESTS [SECONDS]]. It works on a copy of the library. The guests know
// the people as they are grouped at the start.

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>
#include <mutex>

#include "core/common/io/home.h"
#include "tests/core/guests/phone.h"
#include "ui/people/library_screen.h"
#include "ui/people/people_workspace.h"

namespace {

using namespace likeness;
using PersonOfFace = std::map<people::FaceId, people::PersonId>;

constexpr int kFrameMs = 16;
constexpr int kPollMs = 1500;
constexpr int kArrivalMs = 4000;

class Timings {
public:
    void add(const QElapsedTimer& since) {
        const std::scoped_lock lock(mutex_);
        milliseconds_.push_back(static_cast<double>(since.nsecsElapsed()) / 1e6);
    }
    void print(const char* what) {
        std::ranges::sort(milliseconds_);
        if (const std::size_t count = milliseconds_.size(); count > 0)
            std::printf("%-38s %6zu times  median %6.1f ms  95%% %6.1f ms  most %6.1f ms\n", what, count,
                        milliseconds_[count / 2], milliseconds_[count * 95 / 100], milliseconds_.back());
    }

private:
    std::mutex mutex_;
    std::vector<double> milliseconds_;
};

struct Hall {
    QString url;
    PersonOfFace people;
    QDeadlineTimer end;
    Timings next;
    Timings nothing;
    Timings pictures;
    std::atomic_int refused = 0;
};

QJsonArray sidesOf(const QJsonObject& question) {
    QJsonArray sides = question["faces"].toArray();
    for (const auto& side : question["person"].toArray()) sides << side;
    for (const char* field : {"left", "right", "face"})
        if (question.contains(field)) sides << question[field];
    return sides;
}

QJsonObject replyTo(const QJsonObject& question, const PersonOfFace& people) {
    const auto person = [&](const QJsonValue& side) {
        const auto found = people.find(side["face"].toInteger());
        return found == people.end() ? 0 : found->second;
    };
    const auto same = [&](const QJsonValue& a, const QJsonValue& b) {
        return person(a) == person(b) ? "yes" : "no";
    };
    const QString kind = question["kind"].toString();
    if (kind == "same") return {{"answer", same(question["left"], question["right"])}};
    if (kind == "who")
        return {{"answer", "name"}, {"name", QString("Person %1").arg(person(question["face"]))}};
    if (kind == "greater")
        return {{"answer",
                 question["left"]["face"].toInt() > question["right"]["face"].toInt() ? "left" : "right"}};
    if (kind != "which") return {{"answer", "unsure"}};
    QJsonArray ticks;
    for (const auto& side : question["faces"].toArray()) ticks << same(side, question["person"][0]);
    return {{"answer", ticks}};
}

void attend(Hall& hall, int number, int guests) {
    QThread::msleep(kArrivalMs * number / guests);
    test::Phone phone(hall.url);
    phone.join(QString("Guest %1").arg(number));
    QElapsedTimer clock;
    clock.start();
    while (!hall.end.hasExpired()) {
        const QJsonObject question = phone.question();
        const bool isAsked = question["type"].toString() == "question";
        (isAsked ? hall.next : hall.nothing).add(clock);
        const QJsonArray sides = sidesOf(question);
        clock.start();
        for (const auto& side : sides)
            hall.refused += phone.get(side.toObject().value("picture").toString()).status != 200;
        if (isAsked) hall.pictures.add(clock);
        QThread::msleep(isAsked ? 1500 + 750 * sides.size() : kPollMs);
        clock.start();
        if (isAsked) hall.refused += phone.answer(question, replyTo(question, hall.people)) != 200;
    }
}

void runUntil(const std::function<bool()>& condition) {
    for (const QDeadlineTimer patience(600'000); !condition();) {
        if (patience.hasExpired()) qFatal("The window did not get there.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("LIKENESS_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    io::setUpHome();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) qFatal("Usage: bench_guests FOLDER LIBRARY [GUESTS [SECONDS]]");
    const int guests = arguments.value(3, "200").toInt();
    const QString copy = home.filePath("copy.likeness");
    album::Album(arguments[2], arguments[1]).backUp(copy);
    QSettings().setValue("guests/address", "127.0.0.1");

    QMainWindow window;
    auto* workspace = new ui::PeopleWorkspace({.libraryFile = copy, .workerProgram = LIKENESS_PROGRAM});
    window.setCentralWidget(workspace);
    window.resize(1280, 720);
    window.show();
    QTimer frame;
    frame.setTimerType(Qt::PreciseTimer);
    frame.start(kFrameMs);
    workspace->open(arguments[1]);
    const auto screen = [&] { return window.findChild<ui::people_workspace::LibraryScreen*>(); };
    runUntil([&] { return screen() && !screen()->document().isScanning(); });
    for (QAction* action : workspace->menus().edit)
        if (action && action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_J)) action->trigger();

    Hall hall;
    hall.url = window.findChild<QLabel*>("address")->text();
    for (const people::Person& person : screen()->document().overview()->result().people)
        for (const people::Moment& moment : person.timeline) hall.people[moment.face] = person.id;
    hall.end = QDeadlineTimer(1000 * arguments.value(4, "60").toInt());
    std::vector<std::unique_ptr<QThread>> phones;
    phones.reserve(guests);
    for (int number = 0; number < guests; ++number)
        phones.emplace_back(QThread::create(attend, std::ref(hall), number, guests))->start();
    Timings frames;
    QElapsedTimer sinceFrame;
    sinceFrame.start();
    QObject::connect(&frame, &QTimer::timeout, [&] {
        frames.add(sinceFrame);
        sinceFrame.start();
    });
    runUntil([&] { return std::ranges::all_of(phones, &QThread::isFinished); });
    for (const auto& phone : phones) phone->wait();

    std::printf("%d guests, %zu faces, %d requests refused\n", guests, hall.people.size(),
                hall.refused.load());
    hall.next.print("from an answer to the next question");
    hall.nothing.print("to the word that there is none");
    hall.pictures.print("all pictures of a question");
    frames.print("between the window's frames");
}
