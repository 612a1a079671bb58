#pragma once

#include "core/learn/scene.h"

namespace likeness::lessons {

/// A scene's items: their true values and types, and what to call them.
struct ItemSet {
    /// Throws where the scene's items do not suit its algorithm.
    explicit ItemSet(const Scene& scene);

    int size() const { return truth.size(); }
    /// `settings` with the number and the spacing of these items.
    crowd::Settings adapt(crowd::Settings settings) const;
    QString valueText(crowd::Item item) const;
    /// The value and type, as far as the algorithm cares for them.
    QString facts(crowd::Item item) const;
    /// Whose face an item shows. Where types matter a type is a person; elsewhere each item is.
    int person(crowd::Item item) const { return hasTypes ? truth.type(item) : item; }
    /// From 0 for the least value to 1 for the greatest.
    double height(crowd::Item item) const;

    ItemStyle style;
    quint64 seed;
    bool hasValues;
    bool hasTypes;
    /// False where the class ranks rows that have no values. No answer is then wrong.
    bool hasTruth = true;
    QString valueName;
    crowd::Truth truth;
    QStringList names;
    /// Short enough for a tile.
    QStringList tags;
    QStringList typeNames;
    /// As PNG or JPEG, where the items are a folder of pictures.
    QList<QByteArray> pictures;
    int typeCount = 0;
};

}  // namespace likeness::lessons
