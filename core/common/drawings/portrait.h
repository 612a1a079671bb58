#pragma once

#include <QImage>
#include <QString>

namespace likeness::drawings {

/// A drawn face, `side` pixels square. Each person number has its own look, which ages from 0 to about 90.
/// It needs no QGuiApplication and is safe on any thread.
QImage portrait(quint64 seed, int person, double age, int side);

/// An invented given name, different for each person number.
QString personName(int person);

}  // namespace likeness::drawings
