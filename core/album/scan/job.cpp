#include "core/album/scan/job.h"

#include <QDataStream>
#include <QIODevice>

#include <array>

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

    template <class Value>
    void pass(std::optional<Value>& value) {
        bool present = value.has_value();
        Value content = value.value_or(Value());
        (*this)(present, content);
        if (present) value = content;
    }

    template <class... Kinds>
    void pass(std::variant<Kinds...>& value) {
        quint32 index = value.index();
        pass(index);
        if constexpr (!kWrites) value = std::array{std::variant<Kinds...>(Kinds())...}.at(index);
        std::visit([this](auto& kind) { this->pass(kind); }, value);
    }

    /// As plain pixels: QDataStream would make a PNG of it.
    void pass(QImage& image) {
        QSize size = image.size();
        pass(size);
        if constexpr (!kWrites) image = QImage(size, QImage::Format_RGB32);
        const int rowBytes = image.width() * int(sizeof(QRgb));
        for (int y = 0; y < image.height(); ++y) {
            if constexpr (kWrites)
                stream_.writeRawData(reinterpret_cast<const char*>(image.constScanLine(y)), rowBytes);
            else
                stream_.readRawData(reinterpret_cast<char*>(image.scanLine(y)), rowBytes);
        }
    }

    void pass(photos::Part& part) { (*this)(part.page, part.corners); }
    void pass(photos::Region& region) { (*this)(region.name, region.area, region.contact); }
    void pass(photos::Decoded& decoded) { (*this)(decoded.image, decoded.fullSize, decoded.pageSize); }
    void pass(photos::Metadata& data) {
        (*this)(data.taken, data.takenUntil, data.scanned, data.camera, data.caption, data.orientation,
                data.place, data.personTags, data.keywords, data.regions, data.unreadSidecars);
    }
    void pass(analysis::FoundFace& face) {
        (*this)(face.box, face.score, face.embedding, face.thumbnail, face.quarterTurns, face.known,
                face.age);
    }
    void pass(analysis::Analysis& found) {
        (*this)(found.size, found.pictureHash, found.faces, found.part, found.doubtfulPrints);
    }
    void pass(PageBox& box) { (*this)(box.page, box.area); }
    void pass(StoredPart& stored) { (*this)(stored.part, stored.pageSize, stored.pictureHash); }
    void pass(StartJob& job) { (*this)(job.loadModels, job.memoryLimit); }
    void pass(ExamineJob& job) {
        (*this)(job.path, job.libraryIds, job.analyse, job.orientation, job.knownBoxes, job.layout,
                job.checkLayout, job.onlyPage, job.analyseIfInfrared);
    }
    void pass(PairJob& job) { (*this)(job.companion, job.photo); }
    void pass(DecodeJob& job) { (*this)(job.path, job.leastSide, job.part); }
    void pass(photos::View& view) { (*this)(view.path, view.part, view.quarterTurns, view.isRestored); }
    void pass(photos::Cut& cut) { (*this)(cut.area, cut.size, cut.quality, cut.mostBytes); }
    void pass(CutJob& job) { (*this)(job.view, job.cuts); }
    void pass(photos::SidecarContent::Face& face) { (*this)(face.region, face.guessed); }
    void pass(photos::SidecarContent::Date& date) {
        (*this)(date.first, date.last, date.year, date.words, date.estimated);
    }
    void pass(photos::SidecarContent& content) {
        (*this)(content.faces, content.storedSize, content.date, content.caption, content.captureRefuted);
    }
    void pass(photos::CopyOrder& order) {
        (*this)(order.view, order.target, order.libraries, order.content, order.taken, order.place,
                order.keepsFormat);
    }
    void pass(photos::CopyOutcome& outcome) { (*this)(outcome.endings, outcome.writeProblem); }
    void pass(photos::SidecarTarget& target) {
        (*this)(target.photo, target.sidecar, target.libraries, target.scannedStamp);
    }
    void pass(SidecarJob& job) { (*this)(job.target, job.upright, job.turnedAs); }
    void pass(WorkerReply& reply) {
        (*this)(reply.problem, reply.outOfMemory, reply.metadata, reply.analyses, reply.unreadPages,
                reply.pagesLeft, reply.keptLayout, reply.showsPaper, reply.sameShot, reply.sidecar,
                reply.whyLeftAlone, reply.decoded, reply.jpegs, reply.copied);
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

QByteArray toMessage(const WorkerJob& job) {
    return toWire(job);
}

QByteArray toMessage(const WorkerReply& reply) {
    return toWire(reply);
}

WorkerJob jobFrom(const QByteArray& message) {
    return fromWire<WorkerJob>(message);
}

WorkerReply replyFrom(const QByteArray& message) {
    return fromWire<WorkerReply>(message);
}

}  // namespace likeness::library
