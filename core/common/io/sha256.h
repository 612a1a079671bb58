#pragma once

#include <QByteArray>

#include <memory>

class QIODevice;
struct evp_md_ctx_st;

namespace likeness::io {

/// For whole models and books, at which OpenSSL is many times as fast as Qt 6.4.
class Sha256 {
public:
    Sha256();

    Sha256& add(QByteArrayView bytes);
    /// All that is left to read.
    Sha256& add(QIODevice& file);
    /// Ends the digest.
    QByteArray hex();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> state_;
};

}  // namespace likeness::io
