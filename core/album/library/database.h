#pragma once

#include <QVariant>

#include <functional>
#include <map>
#include <memory>

class QSqlQuery;
class QSqlError;

namespace likeness::library {

/// Whether the disk under a file, which need not exist, has next to no room.
bool isOnFullDisk(const QString& file);

/// One connection to an SQLite file, for the thread that made it. Every error is an io::Failure that names
/// the file and the cause.
class Database {
public:
    /// The rows of one statement. While it lives, the same statement must not be run again.
    class Rows {
    public:
        Rows(const Database& database, QSqlQuery& query) : database_(database), query_(query) {}
        Rows(const Rows&) = delete;
        ~Rows();

        bool next();
        QVariant value(int column) const;
        qint64 integer(int column) const { return value(column).toLongLong(); }
        int number(int column) const { return value(column).toInt(); }
        QString text(int column) const { return value(column).toString(); }
        QByteArray blob(int column) const { return value(column).toByteArray(); }
        bool isNull(int column) const { return value(column).isNull(); }
        QVariantMap byColumn() const;

    private:
        const Database& database_;
        QSqlQuery& query_;
    };

    /// To read, SQLite makes files beside the library. `Read` does without them where the disk has no room.
    enum class Access { Write, Read };

    explicit Database(const QString& file, Access access = Access::Write);
    ~Database();

    const QString& file() const { return file_; }

    Rows select(const QString& sql, const QVariantList& values = {});
    /// The first cell of the result; invalid where there is no row.
    QVariant scalar(const QString& sql, const QVariantList& values = {});
    void run(const QString& sql, const QVariantList& values = {});
    /// Returns the new row's id.
    qint64 insert(const QString& sql, const QVariantList& values);

    /// All of `change` or none of it.
    void write(const std::function<void()>& change) { transact("BEGIN IMMEDIATE", change); }
    /// Every statement of `look` sees the same state, whatever a scan commits meanwhile.
    void read(const std::function<void()>& look) { transact("BEGIN", look); }

    /// The `settings` table.
    QVariant setting(const QString& key);
    void setSetting(const QString& key, const QVariant& value);

    [[noreturn]] void failAsDamaged() const;

private:
    struct Connection;
    QSqlQuery& execute(const QString& sql, const QVariantList& values);
    void transact(const QString& begin, const std::function<void()>& body);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString file_;
    std::unique_ptr<Connection> connection_;
    std::map<QString, std::unique_ptr<QSqlQuery>> statements_;
};

}  // namespace likeness::library
