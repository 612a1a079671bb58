#include "core/album/library/content_hash.h"

#include <xxhash.h>

#include <QFile>

#include <memory>

#include "core/common/io/failure.h"
#include "core/common/io/system.h"

namespace likeness::library {

QByteArray contentHash(const QString& path) {
    const auto file = io::openFile(path);
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    QByteArray block(1 << 18, Qt::Uninitialized);
    while (const qint64 count = file->read(block.data(), block.size())) {
        if (count < 0)
            throw io::Failure(QObject::tr("The file cannot be read: %1.").arg(file->errorString()));
        XXH3_128bits_update(state.get(), block.constData(), count);
    }
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(state.get()));
    return {reinterpret_cast<const char*>(hash.digest), sizeof hash.digest};
}

}  // namespace likeness::library
