#pragma once

#include <QString>

#include <stdexcept>

namespace likeness::io {

/// An error whose message is written for the user: it names the file and the cause.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

}  // namespace likeness::io
