#include "ui/learn/class_service.h"

#include <QPainter>
#include <QPalette>
#include <QTimer>

#include "core/learn/wording.h"
#include "core/photos/bare_jpeg.h"
#include "ui/learn/item_painter.h"

namespace likeness::ui::learn {

using guests::Response;
using guests::Status;

namespace {

/// Whether `next` is the same run, with the same answers and perhaps more.
bool continuesRun(const lessons::Scene& next, const lessons::Scene& before) {
    return next.asksTheSameAs(before) && next.answers && before.answers &&
           std::ranges::mismatch(*before.answers, *next.answers).in1 == before.answers->end();
}

}  // namespace

void ClassService::serve(const guests::Call& call, const guests::Respond& respond) {
    QMetaObject::invokeMethod(this, [this, call, respond] {
        using enum guests::Call::Kind;
        if (call.mayBeHeld && !poll_.deal(call.guest, std::chrono::steady_clock::now()))
            return hold({call.guest, respond});
        respond(call.kind == Question ? question(call.guest)
                : call.kind == Answer ? answer(call.guest, call.body)
                : call.kind == Picture
                    ? picture(call.guest, call.picture)
                    : Response::refusal(Status::Conflict, tr("A vote cannot be taken back.")));
    });
}

void ClassService::follow(SharedRecording recording) {
    if (!recording || !recording_ || !continuesRun(recording->scene(), recording_->scene())) {
        poll_.restart();
        pictures_.clear();
    }
    recording_ = std::move(recording);
    if (recording_) poll_.setRound(recording_->openRound());
    dealToWaiting();
}

void ClassService::hold(const Waiting& waiting) {
    constexpr std::chrono::seconds kLongest{2};
    waiting_.emplace(++holds_, waiting);
    QTimer::singleShot(kLongest, this, [this, number = holds_] {
        if (const auto held = waiting_.extract(number))
            held.mapped().respond(question(held.mapped().student));
    });
}

void ClassService::dealToWaiting() {
    // A small round has too few questions for all, so those who have answered least come first.
    std::set<std::pair<int, qint64>> queue;
    for (const auto& [number, each] : waiting_) queue.emplace(poll_.answersOf(each.student), number);
    for (const auto& [answers, number] : queue) {
        const Waiting& each = waiting_.at(number);
        if (!poll_.deal(each.student, std::chrono::steady_clock::now())) continue;
        each.respond(question(each.student));
        waiting_.erase(number);
    }
}

QJsonObject ClassService::sideOf(crowd::Item item, const QString& picture) const {
    const lessons::ItemSet& items = recording_->items();
    QJsonObject side{{"label", items.names[item].left(200)}};
    if (items.style != lessons::ItemStyle::Rows || !items.pictures.isEmpty())
        side["picture"] = guests::kPicturePath + picture;
    return side;
}

Response ClassService::question(const QString& student) {
    QJsonObject json{{"answered", poll_.answersOf(student)}};
    const auto ticket = poll_.deal(student, std::chrono::steady_clock::now());
    if (!ticket) {
        json["type"] = recording_ && recording_->scene().answers && recording_->result() ? "done" : "wait";
        return Response::json(json);
    }
    const crowd::Question& asked = ticket->question;
    json["type"] = "question";
    json["id"] = ticket->id;
    json["kind"] = asked.kind == crowd::QuestionKind::Same ? "same" : "greater";
    json["title"] = lessons::wordingOf(asked, recording_->items());
    json["left"] = sideOf(asked.left, QString("%1/left").arg(ticket->id));
    json["right"] = sideOf(asked.right, QString("%1/right").arg(ticket->id));
    return Response::json(json);
}

Response ClassService::answer(const QString& student, const QJsonObject& reply) {
    const qint64 id = reply["id"].toInteger();
    if (!poll_.hasAnswered(student, id)) {
        const std::optional<crowd::Question> asked = poll_.openQuestion(student, id);
        if (!asked) return Response::refusal(Status::Conflict, tr("That question is no longer open."));
        const QStringList words = asked->kind == crowd::QuestionKind::Same
                                      ? QStringList{"yes", "no", "unsure"}
                                      : QStringList{"left", "right", "unsure"};
        const qsizetype index = words.indexOf(reply["answer"].toString().trimmed().toLower());
        if (index < 0)
            return Response::refusal(Status::BadRequest,
                                     tr("The answer must be one of %1.").arg(words.join(", ")));
        poll_.answer(student,
                     std::array{crowd::Answer::Yes, crowd::Answer::No, crowd::Answer::Unsure}.at(index));
    }
    return Response::json({{"type", "saved"}, {"id", id}});
}

Response ClassService::picture(const QString& student, const QString& name) {
    constexpr int kSide = 400;
    const std::optional<crowd::Question> asked =
        poll_.openQuestion(student, name.section('/', 0, 0).toLongLong());
    if (!asked) return Response::refusal(Status::Forbidden, tr("That picture is not in your question."));
    const crowd::Item item = name.endsWith("/left") ? asked->left : asked->right;
    QByteArray& jpeg = pictures_[item];
    if (jpeg.isEmpty()) {
        const QPalette light(Qt::white);
        QImage image(kSide, kSide, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        ItemPainter(recording_->items()).paint(painter, image.rect(), item, true, light);
        painter.end();
        jpeg = photos::bareJpeg(image);
    }
    return Response::jpeg(jpeg);
}

}  // namespace likeness::ui::learn
