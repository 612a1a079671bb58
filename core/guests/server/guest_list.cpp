#include "core/guests/server/guest_list.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace likeness::guests {

QByteArray newSecret() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

QByteArray digestOf(const QByteArray& secret) {
    return QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
}

QString tidyName(const QString& typed) {
    // The joiners U+200C and U+200D stay: some scripts spell with them.
    static const QRegularExpression kHidden(R"([^\P{Cf}\x{200C}\x{200D}]|\p{Cc})");
    return typed.simplified().remove(kHidden).simplified().normalized(QString::NormalizationForm_C);
}

GuestList::GuestList(const Limits& limits) : limits_(limits) {
    clock_.start();
}

void GuestList::setEarlierNames(const QStringList& names) {
    const std::scoped_lock lock(mutex_);
    names_ = names;
    for (const Seat& seat : seats_) names_ << seat.name;
}

QByteArray GuestList::key() const {
    const std::scoped_lock lock(mutex_);
    return key_;
}

void GuestList::sendAway(const QString& name) {
    const std::scoped_lock lock(mutex_);
    const auto seat = std::ranges::find(seats_, name, &Seat::name);
    if (seat == seats_.end()) return;
    endedDigests_ << std::exchange(seat->tokenDigest, {});
    key_ = newSecret();
}

bool GuestList::wasSentAway(const QByteArray& token) const {
    const QByteArray digest = digestOf(token);
    const std::scoped_lock lock(mutex_);
    return endedDigests_.contains(digest);
}

QString GuestList::takenAs(const QString& name) const {
    const auto same = std::ranges::find_if(
        names_, [&](const QString& each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    return same == names_.end() ? QString() : *same;
}

GuestList::Seat& GuestList::seatOf(const QString& name) {
    return *std::ranges::find(seats_, name, &Seat::name);
}

Response GuestList::join(const QJsonObject& body) {
    QString name = tidyName(body["name"].toString());
    if (name.isEmpty() || name.size() > limits_.nameLength)
        return Response::refusal(Status::BadRequest,
                                 QObject::tr("Give a name of up to %1 letters.").arg(limits_.nameLength));
    const std::scoped_lock lock(mutex_);
    if (const QString taken = takenAs(name); !taken.isEmpty()) {
        const QString wish = body["ifTaken"].toString();
        if (wish == "refuse")
            return Response::refusal(Status::Conflict,
                                     QObject::tr("Somebody called %1 has joined before.").arg(taken));
        name = taken;
        for (int number = 2; wish != "continue" && !takenAs(name).isEmpty(); ++number)
            name = QString("%1 (%2)").arg(taken, QString::number(number));
    }
    if (std::ranges::count(seats_, name, &Seat::name) == 0) {
        if (std::ssize(seats_) >= limits_.guests)
            return Response::refusal(
                Status::TooManyRequests,
                QObject::tr("There is room for %1 guests, and it is full.").arg(limits_.guests));
        seats_.push_back({name, {}, 0, static_cast<double>(limits_.requestBurst), clock_.elapsed()});
        names_ << name;
    }
    const QByteArray token = newSecret();
    seatOf(name).tokenDigest = digestOf(token);
    return Response::json({{"token", QString::fromLatin1(token)}, {"name", name}});
}

QString GuestList::nameOf(const QByteArray& token) const {
    const QByteArray digest = digestOf(token);
    const std::scoped_lock lock(mutex_);
    const auto seat = std::ranges::find(seats_, digest, &Seat::tokenDigest);
    return seat == seats_.end() ? QString() : seat->name;
}

bool GuestList::startRequest(const QString& name) {
    const std::scoped_lock lock(mutex_);
    Seat& seat = seatOf(name);
    const qint64 now = clock_.elapsed();
    const double seconds = static_cast<double>(now - std::exchange(seat.countedAtMs, now)) / 1000;
    seat.requestsLeft =
        std::min<double>(limits_.requestBurst, seat.requestsLeft + seconds * limits_.requestsPerSecond);
    if (seat.requestsLeft < 1 || seat.openRequests >= limits_.openRequests) return false;
    --seat.requestsLeft;
    ++seat.openRequests;
    return true;
}

void GuestList::endRequest(const QString& name) {
    const std::scoped_lock lock(mutex_);
    --seatOf(name).openRequests;
}

QStringList GuestList::guests() const {
    const std::scoped_lock lock(mutex_);
    QStringList names;
    for (const Seat& seat : seats_)
        if (!seat.tokenDigest.isEmpty()) names << seat.name;
    return names;
}

}  // namespace likeness::guests
