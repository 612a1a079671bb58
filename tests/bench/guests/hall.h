#pragma once

#include <QJsonObject>

#include <functional>

namespace likeness::test {

/// Guests who join an invitation on the loopback address, and answer at a person's pace.
struct Hall {
    QString url;
    int guests = 0;
    int seconds = 0;
    /// Any thread calls it.
    std::function<QJsonObject(const QJsonObject& question, int guest)> replyTo;

    /// Runs the window's events meanwhile, and prints how long the guests waited and how late its frames
    /// were.
    void measure() const;
};

void runUntil(const std::function<bool()>& condition);

}  // namespace likeness::test
