#pragma once

namespace likeness::guests {

/// Past any of these a request is refused at once. docs/reference/guests.md states them.
struct Limits {
    int guests = 500;
    int nameLength = 40;
    int requestBytes = 16 * 1024;
    int requestsPerSecond = 50;  ///< for each guest, once the burst is used up
    int requestBurst = 1000;
    int openRequests = 32;  ///< for each guest, so that nobody fills the queue that all share
    int connections = 900;  ///< below the usual 1,024 open files of a process
    int connectionsPerAddress = 450;
    int idleSeconds = 10;
};

}  // namespace likeness::guests
