#include "core/album/library/database.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QStorageInfo>
#include <QUrl>
#include <QUuid>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"

namespace likeness::library {
namespace {

enum SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

int codeOf(const QSqlError& error) {
    return error.nativeErrorCode().toInt() & 0xff;
}

}  // namespace

bool isOnFullDisk(const QString& file) {
    constexpr qint64 kLeastRoom = 1 << 20;
    const QStorageInfo disk(QFileInfo(file).absolutePath());
    return disk.isValid() && !disk.isReadOnly() && disk.bytesTotal() > 0 &&
           disk.bytesAvailable() < kLeastRoom;
}

struct Database::Connection {
    QString name = QUuid::createUuid().toString();
    QSqlDatabase handle = QSqlDatabase::addDatabase("QSQLITE", name);

    ~Connection() {
        handle = {};
        QSqlDatabase::removeDatabase(name);
    }
};

Database::Rows::~Rows() {
    query_.finish();
}

bool Database::Rows::next() {
    if (query_.next()) return true;
    if (query_.lastError().isValid()) database_.fail(query_.lastError());
    return false;
}

QVariant Database::Rows::value(int column) const {
    return query_.value(column);
}

QVariantMap Database::Rows::byColumn() const {
    const QSqlRecord record = query_.record();
    QVariantMap row;
    for (int column = 0; column < record.count(); ++column)
        row[record.fieldName(column)] = record.value(column);
    return row;
}

Database::Database(const QString& file, Access access)
    : file_(file), connection_(std::make_unique<Connection>()) {
    if (io::nativePath(file) != file.toUtf8())
        throw io::Failure(QObject::tr("Cannot use the library %1: its path is not valid UTF-8.").arg(file));
    QSqlDatabase& handle = connection_->handle;
    handle.setDatabaseName(file);
    handle.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
    if (!handle.open()) fail(handle.lastError());
    if (access == Access::Write) return;

    const int code = codeOf(QSqlQuery("SELECT count(*) FROM sqlite_master", handle).lastError());
    const bool cannotWrite = code == InputOutput || code == Full || code == CannotOpen || code == ReadOnly;
    if (!cannotWrite || QFileInfo(file + "-wal").size() > 0)
        return;  // without a log, the file is all there is
    handle.close();
    handle.setDatabaseName(QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded) + "?immutable=1");
    handle.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY");
    if (!handle.open()) fail(handle.lastError());
}

Database::~Database() = default;

QSqlQuery& Database::execute(const QString& sql, const QVariantList& values) {
    std::unique_ptr<QSqlQuery>& statement = statements_[sql];
    if (!statement) {
        auto fresh = std::make_unique<QSqlQuery>(connection_->handle);
        fresh->setForwardOnly(true);
        if (!fresh->prepare(sql)) fail(fresh->lastError());
        statement = std::move(fresh);
    }
    for (int i = 0; i < values.size(); ++i) statement->bindValue(i, values[i]);
    if (!statement->exec()) fail(statement->lastError());
    return *statement;
}

Database::Rows Database::select(const QString& sql, const QVariantList& values) {
    return {*this, execute(sql, values)};
}

QVariant Database::scalar(const QString& sql, const QVariantList& values) {
    Rows rows = select(sql, values);
    return rows.next() ? rows.value(0) : QVariant();
}

void Database::run(const QString& sql, const QVariantList& values) {
    execute(sql, values).finish();
}

qint64 Database::insert(const QString& sql, const QVariantList& values) {
    QSqlQuery& statement = execute(sql, values);
    const qint64 id = statement.lastInsertId().toLongLong();
    statement.finish();
    return id;
}

void Database::transact(const QString& begin, const std::function<void()>& body) {
    run(begin);
    try {
        body();
        run("COMMIT");
    } catch (...) {
        connection_->handle.rollback();  // fails, harmlessly, where SQLite has rolled back by itself
        throw;
    }
}

QVariant Database::setting(const QString& key) {
    return scalar("SELECT value FROM settings WHERE key = ?", {key});
}

void Database::setSetting(const QString& key, const QVariant& value) {
    run("REPLACE INTO settings VALUES (?, ?)", {key, value});
}

void Database::failAsDamaged() const {
    throw io::Failure(QObject::tr("%1 is damaged, or is not a Likeness library. It was left as it is. "
                                  "Restore a backup, or move the file away to start again.")
                          .arg(file_));
}

void Database::fail(const QSqlError& error) const {
    QString cause = error.databaseText();
    int code = codeOf(error);
    // SQLite says "full" only where a page of the library itself does not fit.
    if ((code == InputOutput || code == CannotOpen) && isOnFullDisk(file_)) code = Full;
    switch (code) {
        case Corrupt:
        case NotADatabase:
            failAsDamaged();
        case Full:
            cause = QObject::tr("the disk is full. Free some space and try again; earlier answers are safe.");
            break;
        case InputOutput:
            cause = QObject::tr("its disk is full, over its quota or failing. Earlier answers are safe.");
            break;
        case Busy:
            cause = QObject::tr("another program is writing to it.");
            break;
        case ReadOnly:
        case CannotOpen:
            cause = QObject::tr("it or its folder is missing or read-only.");
            break;
        default:
            break;
    }
    throw io::Failure(QObject::tr("Cannot use the library %1: %2").arg(file_, cause));
}

}  // namespace likeness::library
