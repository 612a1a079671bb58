#pragma once

#include <QHash>
#include <QStringList>

namespace likeness::explore {

/// A file of GeoNames, where Debian's libtimezonemap-data puts it. Empty where it is not installed.
QByteArray readGeoNames(const QString& name);

/// The world's countries, and their states and provinces. A key is "US" or "US.TX".
class Regions {
public:
    static const Regions& get();

    /// The keys of all that a name or code may mean: "CA" is Canada and California.
    QStringList called(const QString& text) const;
    /// The key of the country so called, or nothing.
    QString countryCalled(const QString& text) const;
    /// In English.
    QString nameOf(const QString& key) const { return names_.value(key); }

private:
    Regions();
    void add(const QString& key, const QStringList& spellings);

    QHash<QString, QString> names_;
    /// A country comes before the states that share its spelling.
    QHash<QString, QStringList> keys_;
};

}  // namespace likeness::explore
