#pragma once

#include <QImage>
#include <QString>

#include <optional>

namespace likeness::drawings {

/// A drawn face, `side` pixels square. Each person number has its own look, which ages from 0 to about 90.
/// `coloursOf` lends it the clothes and background of another number, so that those do not tell who it is.
/// It needs no QGuiApplication and is safe on any thread.
QImage portrait(quint64 seed, int person, double age, int side, std::optional<int> coloursOf = {});

/// An invented given name, different for each person number.
QString personName(int person);

}  // namespace likeness::drawings
