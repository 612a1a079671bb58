#pragma once

#include <QHostAddress>

namespace likeness::guests {

/// One of this computer's IPv4 addresses.
struct Network {
    /// In the order in which they are offered.
    enum class Reach {
        Home,          ///< an address of RFC 1918, and no tunnel
        ThisComputer,  ///< the loopback address
        Unknown,       ///< a campus, a VPN or the whole internet: only ever by the user's choice
    };

    static Network of(const QHostAddress& address, bool isTunnel = false);

    QHostAddress address;
    Reach reach = Reach::ThisComputer;

    bool operator==(const Network&) const = default;
};

/// By their reach, and then Wi-Fi first. The loopback address is always among them.
QList<Network> networksOfThisComputer();

/// The one that was chosen before, unless its reach is unknown, and otherwise the first that is safe.
Network defaultNetwork(const QList<Network>& networks, const QHostAddress& chosenBefore = {});

}  // namespace likeness::guests
