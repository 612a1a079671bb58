#pragma once

#include <QDateTime>
#include <QImage>

#include <vector>

namespace likeness::drawings {

struct DrawnFace {
    QRect box;
    int person = 0;
    double age = 0;
    std::vector<float> embedding;
    double apparentAge = 0;  ///< what an age model might make of it
};

struct DrawnPhoto {
    QString fileName;  ///< Some of these, and the captions, name those who pose.
    QString caption;
    QImage image;
    QDateTime taken;  ///< Valid only for the few from a digital camera.
    int year = 0;     ///< Nobody is in two photos of one year.
    std::vector<DrawnFace> faces;
};

/// The two sisters who look alike.
constexpr int kElderSister = 2;
constexpr int kYoungerSister = 3;
/// People from this number on are bystanders, seen once.
constexpr int kFamilySize = 7;

/// The given name of one of the family.
QString nameInAlbum(int person);

/// The family as a GEDCOM file, with a few forebears of whom there is no photo.
QByteArray familyTree();

/// Three generations of a family from birth on, in shuffled order. It needs no QGuiApplication.
std::vector<DrawnPhoto> album(quint64 seed);

}  // namespace likeness::drawings
