#include "ui/people/guests/guest_desk.h"

#include <QDir>
#include <QInputDialog>

#include "core/guests/family/party.h"

namespace likeness::ui::people_workspace {
namespace {

/// For the host's eyes alone.
QString describe(const people::Answerer& guest) {
    const QString line =
        GuestDesk::tr("%1 (believed %2%): %3 answered")
            .arg(QString::fromStdString(guest.name), QString::number(qRound(100 * guest.agreement)),
                 QString::number(guest.answers));
    return guest.isBelieved ? line
                            : line + '\n' + GuestDesk::tr("Paused: the latest seem random, and do not count");
}

}  // namespace

GuestDesk::GuestDesk(const Context& context, QWidget* screen)
    : context_(context),
      screen_(screen),
      inviter_(screen, {QDir(context.document.source().folder).dirName(), [this] { return makeParty(); },
                        [this](const QString& guest) { return standingOf(guest); },
                        [this] {
                            return guests::answererNames(context_.overview().result())
                                   << QString::fromStdString(context_.document.answerer());
                        }}) {
    connect(&inviter_, &Inviter::ticked, this, &GuestDesk::showNews);
    connect(&inviter_, &Inviter::stopped, this, [this] { context_.document.publishSoon(); });
}

void GuestDesk::showNews() {
    // Guests wait while a large library's overview is made, so it gets a small share of the time.
    constexpr int kRest = 60;
    if (!restUntil_.hasExpired() || !static_cast<guests::Party*>(inviter_.service())->takeNews()) return;
    context_.document.publishSoon();
    restUntil_ = QDeadlineTimer(kRest * context_.document.costOfPublishing());
}

std::unique_ptr<guests::Service> GuestDesk::makeParty() {
    Document& document = context_.document;
    // Once nothing else is worth their time, there are still years to give.
    std::vector<people::Aim> aims;
    for (const people::Goal goal : {people::Goal::Everything, people::Goal::Years})
        aims.push_back({.goal = goal, .kinds = people::allKinds()});
    const auto onAlbum = [&document](const guests::Party::AlbumJob& job) {
        const auto work = [job](album::Album& album) {
            job(album);
            return true;
        };
        document.query(&document, work, [](bool) {});
    };
    // A full disk fails every guest's answer, which is worth one message. The application outlives the queue.
    lastFailure_.clear();
    const auto failed = [desk = QPointer(this)](const QString& why) {
        QMetaObject::invokeMethod(qApp, [desk, why] {
            if (desk && std::exchange(desk->lastFailure_, why) != why)
                Q_EMIT desk->context_.document.failed(tr("A guest's answer was not saved. %1").arg(why));
        });
    };
    return std::make_unique<guests::Party>(
        guests::Party::Options{aims, context_.overview().snapshot().libraryFile,
                               context_.workspace.options.workerProgram, onAlbum, failed});
}

QString GuestDesk::standingOf(const QString& guest) const {
    const std::vector<people::Answerer>& all = context_.overview().result().answerers;
    const auto found = std::ranges::find(all, guest.toStdString(), &people::Answerer::name);
    const people::Answerer standing = found == all.end() ? people::Answerer() : *found;
    // Every guest can read this beside the code, so it gives no reason for a pause.
    return (standing.isBelieved ? tr("%1 answered") : tr("%1 answered, paused")).arg(standing.answers);
}

void GuestDesk::chooseWithdrawal() {
    std::vector<people::Answerer> answerers = context_.overview().result().answerers;
    std::erase_if(answerers,
                  [](const people::Answerer& each) { return each.name.empty() || each.answers == 0; });
    if (answerers.empty()) {
        Q_EMIT context_.document.announced(tr("No guest has answered"));
        return;
    }
    std::ranges::stable_sort(answerers, {}, &people::Answerer::agreement);
    QStringList lines;
    for (const people::Answerer& each : answerers) lines << describe(each);
    auto* dialog = new QInputDialog(screen_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Withdraw a guest's answers"));
    dialog->setLabelText(tr("Whose answers and stories should all be withdrawn? Undo brings them back."));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(lines);
    dialog->setOkButtonText(tr("Withdraw"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, answerers, lines](const QString& line) {
        context_.document.edit([name = answerers.at(lines.indexOf(line)).name](album::Album& album) {
            album.withdrawAnswersOf(name);
            return tr("The answers of %1 are withdrawn").arg(QString::fromStdString(name));
        });
    });
    dialog->resize(560, 320);
    dialog->open();
}

}  // namespace likeness::ui::people_workspace
