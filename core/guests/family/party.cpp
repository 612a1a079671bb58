#include "core/guests/family/party.h"

#include <atomic>

#include "core/guests/family/dealer.h"

namespace likeness::guests {

/// Calls gather while the album's thread is at work, and are then dealt with together. So the more guests
/// there are, the more answers share one write to the disk and one regrouping.
struct Party::Table {
    struct Waiting {
        std::vector<Call> calls;
        std::vector<Respond> responders;
    };

    explicit Table(Options given)
        : options(std::move(given)),
          pictures(options.libraryFile, options.workerProgram),
          dealer(options.aims, pictures) {}

    void add(const Call& call, const Respond& respond) {
        const std::scoped_lock lock(mutex);
        waiting[call.kind].calls.push_back(call);
        waiting[call.kind].responders.push_back(respond);
    }

    Waiting take(Call::Kind kind) {
        const std::scoped_lock lock(mutex);
        auto node = waiting.extract(kind);
        return node ? std::move(node.mapped()) : Waiting();
    }

    void attend(album::Album& album) {
        using enum Call::Kind;
        isDue = false;
        respondToEach(Tell, [&](const Call& call) { return noted({dealer.tell(album, call)}).front(); });
        const Waiting answers = take(Answer);
        respondTo(answers.responders, [&] { return noted(dealer.answer(album, answers.calls)); });
        respondToEach(Undo, [&](const Call& call) {
            return noted({dealer.undo(album, call.guest, call.body["id"].toInteger())}).front();
        });
        // Those whose answers were just saved ask for more while the first question is being chosen.
        for (int round = 0; round < 2; ++round)
            respondToEach(Question, [&](const Call& call) { return dealer.question(album, call.guest); });
    }

    void respondToEach(Call::Kind kind, const std::function<Response(const Call&)>& work) {
        const Waiting all = take(kind);
        for (std::size_t i = 0; i < all.calls.size(); ++i)
            respondTo({all.responders[i]}, [&] { return std::vector{work(all.calls[i])}; });
    }

    void respondTo(const std::vector<Respond>& responders,
                   const std::function<std::vector<Response>()>& work) const {
        std::vector<Response> responses;
        try {
            responses = work();
        } catch (const std::exception& error) {
            options.failed(QString::fromUtf8(error.what()));
            responses.assign(
                responders.size(),
                Response::refusal(Status::Failed, QObject::tr("The host's computer could not save that.")));
        }
        for (std::size_t i = 0; i < responders.size(); ++i) responders[i](responses[i]);
    }

    std::vector<Response> noted(std::vector<Response> changes) {
        if (std::ranges::count(changes, Status::Ok, &Response::status) > 0) hasNews = true;
        return changes;
    }

    const Options options;
    PictureDesk pictures;
    Dealer dealer;
    std::atomic_bool hasNews = false;
    std::atomic_bool isDue = false;  ///< a call of attend() is queued
    std::mutex mutex;
    std::map<Call::Kind, Waiting> waiting;
};

Party::Party(Options options) : table_(std::make_shared<Table>(std::move(options))) {}

Party::~Party() {
    table_->pictures.stop();
    table_->options.onAlbum([table = table_](album::Album& album) { table->dealer.dismissAll(album); });
}

void Party::serve(const Call& call, const Respond& respond) {
    if (call.kind == Call::Kind::Picture) return table_->pictures.serve(call, respond);
    table_->add(call, respond);
    if (!table_->isDue.exchange(true))
        table_->options.onAlbum([table = table_](album::Album& album) { table->attend(album); });
}

bool Party::takeNews() {
    return table_->hasNews.exchange(false);
}

QStringList answererNames(const people::Result& result) {
    QStringList names;
    for (const people::Answerer& answerer : result.answerers)
        if (!answerer.name.empty()) names << QString::fromStdString(answerer.name);
    return names;
}

}  // namespace likeness::guests
