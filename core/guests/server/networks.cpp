#include "core/guests/server/networks.h"

#include <QNetworkInterface>

#include <algorithm>
#include <array>

namespace likeness::guests {

Network Network::of(const QHostAddress& address, bool isTunnel) {
    const bool isPrivate = std::ranges::any_of(
        std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
        [&](const char* net) { return address.isInSubnet(QHostAddress::parseSubnet(net)); });
    if (address.isLoopback()) return {address, Reach::ThisComputer};
    return {address, isPrivate && !isTunnel ? Reach::Home : Reach::Unknown};
}

QList<Network> networksOfThisComputer() {
    QList<QNetworkInterface> devices = QNetworkInterface::allInterfaces();
    // Bridges for containers and virtual machines also call themselves Ethernet, but come later.
    std::stable_partition(devices.begin(), devices.end(), [](const QNetworkInterface& each) {
        return each.type() == QNetworkInterface::Wifi;
    });
    QList<Network> networks{Network::of(QHostAddress(QHostAddress::LocalHost))};
    for (const QNetworkInterface& device : std::as_const(devices)) {
        if (!device.flags().testFlag(QNetworkInterface::IsRunning)) continue;
        for (const QNetworkAddressEntry& entry : device.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                networks << Network::of(entry.ip(),
                                        device.flags().testFlag(QNetworkInterface::IsPointToPoint));
    }
    std::stable_sort(networks.begin(), networks.end(),
                     [](const Network& one, const Network& other) { return one.reach < other.reach; });
    return networks;
}

Network defaultNetwork(const QList<Network>& networks, const QHostAddress& chosenBefore) {
    QList<Network> safe = networks;
    safe.removeIf([](const Network& each) { return each.reach == Network::Reach::Unknown; });
    for (const Network& network : std::as_const(safe))
        if (network.address == chosenBefore) return network;
    return safe.value(0, Network::of(QHostAddress(QHostAddress::LocalHost)));
}

}  // namespace likeness::guests
