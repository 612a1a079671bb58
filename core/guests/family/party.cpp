#include "core/guests/family/party.h"

#include <atomic>

#include "core/guests/family/dealer.h"

namespace likeness::guests {

struct Party::Table {
    explicit Table(Options given)
        : options(std::move(given)),
          pictures(options.libraryFile, options.workerProgram),
          dealer(options.aims, pictures) {}

    Response respondTo(const Call& call, album::Album& album) {
        try {
            if (call.kind == Call::Kind::Question) return dealer.question(album, call.guest);
            Response response = call.kind == Call::Kind::Answer
                                    ? dealer.answer(album, call.guest, call.body)
                                    : dealer.undo(album, call.guest, call.body["id"].toInteger());
            if (response.status == Status::Ok) hasNews = true;
            return response;
        } catch (const std::exception& error) {
            options.failed(QString::fromUtf8(error.what()));
            return Response::refusal(Status::Failed, QObject::tr("The host's computer could not save that."));
        }
    }

    const Options options;
    PictureDesk pictures;
    Dealer dealer;
    std::atomic_bool hasNews = false;
};

Party::Party(Options options) : table_(std::make_shared<Table>(std::move(options))) {}

Party::~Party() {
    table_->pictures.stop();
    table_->options.onAlbum([table = table_](album::Album& album) { table->dealer.dismissAll(album); });
}

void Party::serve(const Call& call, const Respond& respond) {
    if (call.kind == Call::Kind::Picture) return table_->pictures.serve(call, respond);
    table_->options.onAlbum(
        [table = table_, call, respond](album::Album& album) { respond(table->respondTo(call, album)); });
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
