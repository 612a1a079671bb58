#include "core/album/scan/job.h"

#include <QDataStream>
#include <QIODevice>

namespace likeness::library {
namespace {

/// Writes or reads fields, so that each message lists its fields once.
template <bool kWrites>
class Wire {
public:
    explicit Wire(QByteArray& bytes)
        : stream_(&bytes, kWrites ? QIODevice::WriteOnly : QIODevice::ReadOnly) {}

    template <class... Fields>
    void operator()(Fields&... fields) {
        (pass(fields), ...);
    }

private:
    template <class Value>
    void pass(Value& value) {
        if constexpr (kWrites)
            stream_ << value;
        else
            stream_ >> value;
    }

    template <class Item>
    void pass(std::vector<Item>& items) {
        quint32 count = items.size();
        pass(count);
        items.resize(count);
        for (Item& item : items) pass(item);
    }

    void pass(std::optional<analysis::Analysis>& found) {
        bool present = found.has_value();
        pass(present);
        if (!present) return;
        if (!found) found.emplace();
        (*this)(found->size, found->pictureHash, found->faces);
    }

    void pass(analysis::FoundFace& face) {
        (*this)(face.box, face.score, face.embedding, face.thumbnail, face.quarterTurns, face.known);
    }
    void pass(Examination::Tag& tag) { (*this)(tag.name, tag.area); }
    void pass(ScanJob& job) { (*this)(job.path, job.analyse, job.knownBoxes, job.orientation); }
    void pass(Examination& seen) {
        (*this)(seen.problem, seen.taken, seen.camera, seen.orientation, seen.tags, seen.brokenSidecars,
                seen.analysis);
    }

    QDataStream stream_;
};

template <class Message>
QByteArray toWire(Message message) {
    QByteArray bytes;
    Wire<true>{bytes}(message);
    return bytes;
}

template <class Message>
Message fromWire(QByteArray bytes) {
    Message message;
    Wire<false>{bytes}(message);
    return message;
}

}  // namespace

QByteArray encode(const ScanJob& job) {
    return toWire(job);
}

QByteArray encode(const Examination& examination) {
    return toWire(examination);
}

ScanJob decodeJob(const QByteArray& message) {
    return fromWire<ScanJob>(message);
}

Examination decodeExamination(const QByteArray& message) {
    return fromWire<Examination>(message);
}

}  // namespace likeness::library
