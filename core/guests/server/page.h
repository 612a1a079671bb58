#pragma once

#include <QJsonObject>

/// The pages in resources/guests, each as one file that may load nothing from elsewhere.
namespace likeness::guests {

/// It holds no data, and asks the server for all of it.
QByteArray livePage();

}  // namespace likeness::guests
