#pragma once

#include <QByteArray>
#include <QtEndian>

#include <vector>

/// An embedding is stored as little-endian 32-bit floats.
namespace likeness::library {

inline QByteArray blobFrom(const std::vector<float>& embedding) {
    QByteArray blob(std::ssize(embedding) * qsizetype(sizeof(float)), 0);
    if (!embedding.empty()) qToLittleEndian<float>(embedding.data(), std::ssize(embedding), blob.data());
    return blob;
}

inline std::vector<float> embeddingFrom(const QByteArray& blob) {
    std::vector<float> embedding(blob.size() / sizeof(float));
    if (!embedding.empty())
        qFromLittleEndian<float>(blob.constData(), std::ssize(embedding), embedding.data());
    return embedding;
}

}  // namespace likeness::library
