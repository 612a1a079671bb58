#include "core/common/io/sha256.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <QIODevice>

namespace likeness::io {

Sha256::Sha256() : state_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    if (!state_ || !EVP_DigestInit_ex(state_.get(), EVP_sha256(), nullptr)) throw std::bad_alloc();
}

Sha256& Sha256::add(QByteArrayView bytes) {
    EVP_DigestUpdate(state_.get(), bytes.data(), bytes.size());
    return *this;
}

Sha256& Sha256::add(QIODevice& file) {
    constexpr qint64 kChunkBytes = 256 << 10;
    for (QByteArray chunk; !(chunk = file.read(kChunkBytes)).isEmpty();) add(chunk);
    return *this;
}

QByteArray Sha256::hex() {
    QByteArray digest(SHA256_DIGEST_LENGTH, '\0');
    EVP_DigestFinal_ex(state_.get(), reinterpret_cast<uchar*>(digest.data()), nullptr);
    return digest.toHex();
}

}  // namespace likeness::io
